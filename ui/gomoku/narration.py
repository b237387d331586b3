"""Telling what has happened on the board: to a screen reader, by sound and in toasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import FREESTYLE
from engine.gomoku.swap2 import TAKE_BLACK, TAKE_WHITE
from ui.gomoku import words
from ui.platform import sound
from ui.platform.language import t
from ui.widgets.toast import announce, toast

if TYPE_CHECKING:
    from engine.aliases import Cell
    from engine.gomoku.game import Game
    from engine.record import Move


def narrate(game: Game, made: list[Move], forbidden: set[Cell]) -> None:
    """The moves just made or, after a jump, the last one; then what is to be done."""
    state = game.state
    latest = made or game.record.line()[-1:]
    moves = [words.move_text(move, game.size) for move in latest]
    if moves and not made:
        moves = [t("gomoku.now-at", count=len(state.stones), move=moves[0])]
    announce(t("gomoku.then").join(moves + [words.situation(state)]))
    human = game.human_colour
    if human and any(move.kind in (TAKE_BLACK, TAKE_WHITE) for move in made):
        toast(t("gomoku.swap2.settled", colour=words.colour_name(human)))
    if made:
        has_lost = human not in ("", state.winner)
        sound.play("stone" if not state.winner else "lost" if has_lost else "won")
    if game.settings["rule"] != FREESTYLE and latest and latest[-1].cell:
        from ui.gomoku.remarks import explain_position

        explain_position(state, forbidden)
