"""The panel that reports a finished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.mines.figures import speed_facts
from ui.platform.dom import button, el, icon
from ui.platform.language import date_text, percent, seconds, t
from ui.widgets.dialog import Dialog, facts

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.mines.match import MinesMatch
    from engine.results import Result
    from engine.standing import Standing
    from ui.game.session import Session
    from ui.platform.dom import Element


def end_panel(session: Session[MinesMatch], actions: dict[str, Callable[[], object]]) -> Dialog:
    """``actions`` has what ``new``, ``undo`` and ``review`` do."""
    result = session.result()
    standing = session.store.history("mines").standing(result.category)
    won = result.outcome == "won"
    time = el("strong", None, t("app.seconds", seconds=seconds(result.time, 3)))
    buttons = [button(t("app.review"), actions["review"], "review", action="review")]
    if not won:
        buttons.append(button(t("mines.end.undo"), actions["undo"], "undo", action="go-on"))
    buttons.append(button(t("app.play-again"), actions["new"], "", "primary", "play-again"))
    return Dialog(
        t("mines.end." + result.outcome),
        el("p", "end-time", time, _badge(session, standing, result)),
        _facts(standing, result),
        el("p", "note", _clicks(result)),
        actions=buttons,
        style="mines-end " + ("good" if won else "bad"),
    )


def _badge(session: Session[MinesMatch], standing: Standing, result: Result) -> Element:
    rank = standing.rank_of(session.record.id)
    if session.ending == "again" and (rank or result.ranked):
        return el("span", "badge", t("mines.end.counted"))
    if rank:
        text = t("mines.end.record") if rank == 1 else t("mines.end.rank", rank=rank)
        return el("span", "badge good", icon("trophy"), text)
    if session.match.record.day:
        from ui.mines.daily import streak

        return el(
            "span", "badge", icon("calendar"), t("mines.daily.streak", count=streak(session.store))
        )
    if result.outcome == "won" and not result.ranked:
        reason = "practice" if session.record.helped else "known"
        return el("span", "badge", t("mines.end." + reason))
    return None


def _facts(standing: Standing, result: Result) -> Element:
    ranking = standing.ranking
    best = t("app.seconds", seconds=seconds(ranking[0].time, 3)) if ranking else "–"
    pairs = [
        (t("mines.end.best"), best),
        (t("mines.end.played"), str(standing.played)),
        (t("mines.end.wins"), str(standing.won)),
    ]
    shown = facts(*pairs + speed_facts(result.details, result.time))
    if ranking:
        shown.querySelector("dd").append(el("small", None, date_text(ranking[0].date)))
    return shown


def _clicks(result: Result) -> str:
    details = result.details
    left, right, chord = details["left"], details["right"], details["chord"]
    line = t("mines.end.clicks", left=left, right=right, chord=chord)
    if result.outcome == "won":
        return line
    return t("mines.end.done", share=percent(details["solved"] / details["bbbv"])) + " · " + line
