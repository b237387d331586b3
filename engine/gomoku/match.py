"""A game played for a result: taking moves back, and what may enter the ranking.

It keeps these in the record's notes: ``preset`` (the first moves came from elsewhere), ``helped``
(a hint or an undo), and ``stand_in`` (the quick player moved for the computer).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..record import START
from .rules import BLACK, COLOURS, HUMAN, WHITE
from .state import ENDINGS

if TYPE_CHECKING:
    from ..aliases import Data
    from ..results import Result
    from .game import Game


def category(settings: Data) -> str:
    """The games that are ranked together."""
    return "/".join([str(settings[name]) for name in ("size", "rule", "opponent")])


def human_colour(game: Game) -> str:
    """The player's colour against the computer; nothing between two people."""
    seat = game.computer_seat
    return "" if seat is None else game.state.opening.colour_of(1 - seat)


def undo_target(game: Game) -> int | None:
    """Where undo leads: to before a person's last act, and so before the computer's reply."""
    record = game.record
    path = record.path()
    for number in range(len(path) - 1, -1, -1):
        move = record.moves[path[number]]
        is_persons_ending = move.kind in ENDINGS and not move.kind.endswith("times-out")
        if game.actors[number] != game.computer_seat or is_persons_ending:
            return move.parent
    return None


def redo_turn(game: Game) -> None:
    """Redo a move, and the computer's reply if it had made one."""
    game.redo()
    while game.is_computers_turn and game.can_redo:
        game.redo()


def is_under_way(game: Game) -> bool:
    """Whether a person has made moves that a new game would throw away."""
    return not game.state.is_over and game.record.current != START and undo_target(game) is not None


def why_unranked(game: Game) -> str:
    """What keeps a finished game out of the ranking; nothing if it may enter."""
    state, notes = game.state, game.record.notes
    if state.reason != "five":
        return "not-five"
    if game.settings["opponent"] != HUMAN and state.winner != human_colour(game):
        return "lost"
    return _why_practice(game) or ("stand-in" if notes.get("stand_in") else "")


def result(game: Game, date: int) -> Result:
    from ..results import Result
    from .results import SCHEMA

    record, state = game.record, game.state
    details = {
        "practice": bool(_why_practice(game)),
        "moves": len(state.stones),
        "reason": state.reason,
        "human": human_colour(game),
        BLACK: record.notes.get(BLACK),
        WHITE: record.notes.get(WHITE),
    }
    group, is_ranked = category(game.settings), not why_unranked(game)
    return Result(SCHEMA, record.id, group, state.status, record.elapsed, date, is_ranked, details)


def _why_practice(game: Game) -> str:
    record = game.record
    if record.notes.get("preset") or any(record.layout.get(colour) for colour in COLOURS):
        return "preset"
    return "helped" if record.notes.get("helped") and game.computer_seat is not None else ""
