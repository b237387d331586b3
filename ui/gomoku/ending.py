"""The end of a game: resigning, agreeing a draw, and the panel with the result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import match
from engine.gomoku.rules import other
from engine.gomoku.state import AGREED_DRAW
from ui.gomoku import words
from ui.platform.dom import button, el
from ui.platform.language import seconds, t
from ui.storage import store
from ui.widgets.dialog import Dialog, confirm, facts
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from ui.gomoku.computer import Computer
    from ui.gomoku.session import Session


def resign(session: Session) -> None:
    game = session.game
    state = game.state
    colour = match.human_colour(game) or state.opening.colour_of(state.seat_to_act)
    question = t("gomoku.resign.question", colour=words.colour_name(colour))
    action = t("gomoku.resign.accept")
    confirm(action, question, action, lambda: session.make([colour + "-resigns"]))


def offer_draw(session: Session, computer: Computer | None) -> None:
    game = session.game
    if game.computer_seat is None:
        turn = game.state.turn
        names = {"offering": words.colour_name(turn), "asked": words.colour_name(other(turn))}
        question, accept = t("gomoku.draw.question", **names), t("gomoku.draw.accept")
        confirm(t("gomoku.draw.title"), question, accept, lambda: session.make([AGREED_DRAW]))
    elif game.is_computers_turn:
        toast(t("gomoku.wait"))
    elif computer is not None:
        computer.consider_draw()


def review(session: Session) -> None:
    from engine.gomoku.tree import rebuilt
    from ui.review import open_review

    record = rebuilt(session.game.record, session.line_to_review)
    record.current = len(record.moves) - 1
    record.notes.pop("parked", None)
    open_review(record)


def result_panel(session: Session) -> Dialog:
    game = session.game
    state = game.state
    human = match.human_colour(game)
    title, style = words.outcome(state), "good" if state.winner else ""
    if human and state.winner:
        has_won = state.winner == human
        colour = words.colour_name(state.winner)
        title = t("gomoku.outcome.you" if has_won else "gomoku.outcome.computer", colour=colour)
        style = "good" if has_won else ""
    figures = [
        (t("gomoku.ranking.moves"), str(len(state.stones))),
        (t("gomoku.time"), t("app.seconds", seconds=seconds(game.record.elapsed, 2))),
    ]
    is_earlier = session.notes.get("counted") == "earlier"
    rank = store.standing("gomoku", match.category(game.settings)).rank_of(game.record.id)
    if rank and not is_earlier:
        figures.append((t("app.rank"), t("gomoku.rank", rank=rank)))
    why = "counted" if is_earlier else match.why_unranked(game)
    has_note = why and why != "lost" and state.winner and human in ("", state.winner)
    return Dialog(
        title,
        el("p", None, words.reason(state)),
        facts(*figures),
        el("p", "note", t("gomoku.unranked." + why)) if has_note else None,
        actions=[
            button(t("app.play-again"), session.restart, "new", "primary", "again"),
            button(t("app.review"), lambda: review(session), "review", action="review"),
        ],
        style="gomoku-end " + style,
    )
