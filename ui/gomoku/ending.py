"""The end of a game: resigning, agreeing a draw, and the panel with the result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import other
from engine.gomoku.state import AGREED_DRAW
from ui.gomoku import words
from ui.platform.dom import button, el
from ui.platform.language import seconds, t
from ui.widgets.dialog import Dialog, confirm, facts

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gomoku.game import Game
    from engine.gomoku.match import GomokuMatch
    from engine.match import Step
    from ui.game.session import Session


def resign(game: Game, play: Callable[[Step], object]) -> None:
    colour = game.human_colour or game.state.turn
    question = t("gomoku.resign.question", colour=words.colour_name(colour))
    action = t("gomoku.resign.accept")
    confirm(action, question, action, lambda: play((colour + "-resigns", None)))


def offer_draw(game: Game, play: Callable[[Step], object]) -> None:
    """Between two people."""
    turn = game.state.turn
    names = {"offering": words.colour_name(turn), "asked": words.colour_name(other(turn))}
    question, accept = t("gomoku.draw.question", **names), t("gomoku.draw.accept")
    confirm(t("gomoku.draw.title"), question, accept, lambda: play((AGREED_DRAW, None)))


def result_panel(
    session: Session[GomokuMatch], on_again: Callable[[], object], on_review: Callable[[], object]
) -> Dialog:
    match, game = session.match, session.match.game
    state, human = game.state, game.human_colour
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
    is_earlier = session.ending == "again"
    rank = session.store.history("gomoku").standing(match.category).rank_of(game.record.id)
    if rank and not is_earlier:
        figures.append((t("app.rank"), t("gomoku.rank", rank=rank)))
    why = match.why_unranked() if state.winner and human in ("", state.winner) else ""
    if is_earlier:
        why = "counted" if human else "kept"
    return Dialog(
        title,
        el("p", None, words.reason(state)),
        facts(*figures),
        el("p", "note", t("gomoku.unranked." + why)) if why else None,
        actions=[
            button(t("app.play-again"), on_again, "new", "primary", "again"),
            button(t("app.review"), on_review, "review", action="review"),
        ],
        style="gomoku-end " + ("with-note " if why else "") + style,
    )
