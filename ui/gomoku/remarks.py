"""What the board points out by itself: fouls, sixes that do not win, and threats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.notation import cell_name
from engine.gomoku.rules import BLACK, EMPTY, WHITE, other
from ui.gomoku import words
from ui.platform import sound
from ui.platform.language import t
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from engine.aliases import Cell
    from engine.gomoku.renju import Foul
    from engine.gomoku.state import State
    from ui.gomoku.board import GomokuBoard


def refuse_foul(board: GomokuBoard, cell: Cell, foul: Foul) -> None:
    board.show_foul(cell, foul)
    sound.play("refused")
    point = cell_name(cell, board.width)
    toast(t("gomoku.forbidden", point=point, foul=t("gomoku.foul." + foul.kind)))


def explain_position(state: State, forbidden: set[Cell]) -> None:
    """After a move, say what a player might otherwise take for a fault of the game."""
    board = state.board
    if state.is_over or not state.stones:
        return
    last = state.stones[-1]
    if board[last] != EMPTY and board.overline(board.point(last), board[last]):
        toast(t("gomoku.six"))
    for cell in forbidden:
        if board.five(board.point(cell), WHITE):
            toast(t("gomoku.block-forbidden", point=cell_name(cell, board.size)))
    if state.turn == BLACK and len(forbidden) == board.points.count(EMPTY):
        toast(t("gomoku.must-pass"))


def mark_threats(board: GomokuBoard, state: State) -> bool:
    """Mark where either side can make a winning shape. True if there is such a point."""
    from engine.gomoku.threats import FIVE, decisive_points

    marks: dict[Cell, tuple[str, str]] = {}
    sides = (("own", state.turn), ("danger", other(state.turn)))
    found = {tone: decisive_points(state.board, colour) for tone, colour in sides}
    # Beside a five that is one move away, nothing else matters.
    has_five = any(FIVE in shapes.values() for shapes in found.values())
    for tone, colour in sides:
        for cell, shape in found[tone].items():
            if (shape == FIVE or not has_five) and not (cell in marks and has_five):
                name, shape_name = words.colour_name(colour), words.shape_name(shape)
                marks[cell] = (tone, t("gomoku.threat", colour=name, shape=shape_name))
    board.show_threats(marks)
    return bool(marks)
