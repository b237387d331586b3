"""The cards beside the board: the choice of board, and its ranking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.settings import PRESETS, preset_name
from ui.platform.dom import button, el, fill, icon, set_flag
from ui.platform.language import date_text, seconds, t
from ui.storage import store
from ui.widgets.forms import field, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.results import Result
    from ui.mines.session import Session
    from ui.platform.dom import Element

SIZE_NAMES = [preset[0] for preset in PRESETS] + ["custom"]


class BoardCard:
    def __init__(
        self,
        on_size: Callable[[str], object],
        on_no_guess: Callable[[bool], object],
        on_daily: Callable[[], object],
    ) -> None:
        def size_button(name: str) -> Element:
            return button(t("mines.size." + name), lambda: on_size(name), action="size-" + name)

        self._sizes = [size_button(name) for name in SIZE_NAMES]
        self._no_guess = switch(False, on_no_guess)
        self._daily = button(t("mines.daily"), on_daily, "calendar", action="daily")
        puzzles = el("a", {"class": "button", "href": "#/mines/puzzles"}, icon("puzzle"))
        puzzles.append(t("menu.puzzles"))
        self.element = el(
            "section",
            {"class": "card", "aria-label": t("mines.choose")},
            el("div", "segmented mines-sizes", *self._sizes),
            field(t("mines.no-guess"), self._no_guess, t("mines.no-guess.note")),
            el("div", "row mines-links", self._daily, puzzles),
        )

    def show(self, session: Session) -> None:
        chosen = chosen_board(session)
        for name, control in zip(SIZE_NAMES + ["daily"], self._sizes + [self._daily]):
            set_flag(control, "aria-pressed", name == chosen)
        self._no_guess.checked = session.no_guess


class RankingCard:
    def __init__(self) -> None:
        self.element = el("section", {"class": "card mines-ranking", "id": "best-times"})

    def show(self, session: Session) -> None:
        ranking = store.standing("mines", session.category).ranking
        title = t("mines.best-times", board=_board_name(session))
        if session.origin == "daily":
            from ui.mines.daily import streak

            title, body = t("mines.daily"), el("p", None, t("mines.daily.streak", count=streak()))
        elif ranking:
            is_named = any(result.details["name"] for result in ranking)
            names = ("rank", "time", "player", "date") if is_named else ("rank", "time", "date")
            head = el("tr", None, *[el("th", None, t("mines.column." + name)) for name in names])
            current = session.record.id
            rows = [_row(at, result, current, is_named) for at, result in enumerate(ranking, 1)]
            body = el("table", "list", el("thead", None, head), el("tbody", None, *rows))
        else:
            body = el("p", "note", t("mines.no-times"))
        history = el("a", {"class": "note", "href": "#/mines/stats"}, t("menu.statistics"))
        fill(self.element, el("h2", None, title), body, history)


def chosen_board(session: Session) -> str:
    """One of ``SIZE_NAMES``, or ``daily``."""
    return "daily" if session.origin == "daily" else preset_name(*session.size)


def _board_name(session: Session) -> str:
    name = preset_name(*session.size)
    text = "{}×{}/{}".format(*session.size) if name == "custom" else t("mines.size." + name)
    return t("mines.no-guess.board", board=text) if session.no_guess else text


def _row(rank: int, result: Result, current: str, is_named: bool) -> Element:
    link = {"href": "#/mines/review?id=" + result.id, "title": t("app.review")}
    time = el("td", None, el("a", dict(link), seconds(result.time, 3)))
    if result.details["no_flags"]:
        time.append(_mark(t("mines.mark.no-flags"), t("mines.mark.no-flags.short")))
    if result.details["paused"]:
        time.append(_mark(t("mines.mark.paused"), icon("pause")))
    return el(
        "tr",
        {"data-rank": rank, "aria-current": "true" if result.id == current else None},
        el("td", None, str(rank)),
        time,
        el("td", None, result.details["name"]) if is_named else None,
        el("td", "note", date_text(result.date, style="short")),
    )


def _mark(label: str, content: Element) -> Element:
    return el(
        "span", {"class": "badge", "role": "img", "aria-label": label, "title": label}, content
    )
