"""What a stone threatens, in the words that players use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .renju import foul_at, fours_at, threes_at
from .rules import BLACK, RENJU, other

if TYPE_CHECKING:
    from ..aliases import Cell
    from .board import Board

FIVE = "five"
OPEN_FOUR = "open-four"
DOUBLE_FOUR = "double-four"
FOUR_THREE = "four-three"
DOUBLE_THREE = "double-three"
FOUR = "four"
THREE = "three"
DECISIVE = (FIVE, OPEN_FOUR, DOUBLE_FOUR, FOUR_THREE, DOUBLE_THREE)
"""The shapes that win unless something is done about them, strongest first."""


def shape_at(board: Board, cell: Cell, colour: str) -> str:
    """The strongest shape that this stone would make. A quiet move or a foul makes none."""
    point = board.point(cell)
    if board.five(point, colour):
        return FIVE
    if board.rule == RENJU and colour == BLACK and foul_at(board, point):
        return ""
    steps = board.busy_steps(point, colour)
    fours = fours_at(board, point, colour, steps)
    if any(len(row) == 4 for row in fours):
        return OPEN_FOUR
    if len(fours) > 1:
        return DOUBLE_FOUR
    threes = threes_at(board, point, colour, steps)
    if fours:
        return FOUR_THREE if threes else FOUR
    if threes:
        return DOUBLE_THREE if len(threes) > 1 else THREE
    return ""


def stones_of(board: Board, cell: Cell, colour: str) -> list[Cell]:
    """The stones with which one on this cell would make its shape."""
    point = board.point(cell)
    cells = board.five(point, colour)
    if not cells:
        steps = board.busy_steps(point, colour)
        rows = fours_at(board, point, colour, steps)
        if shape_at(board, cell, colour) not in (OPEN_FOUR, DOUBLE_FOUR):
            rows += threes_at(board, point, colour, steps)
        cells = [board.cell(at) for row in rows for at in row]
    return sorted({at for at in cells if at != cell and board[at] == colour})


def decisive_points(board: Board, colour: str) -> dict[Cell, str]:
    """Every empty cell where this colour would make a decisive shape, with that shape."""
    found = {}
    for point, counts in board.crowded_points(colour).items():
        if len(counts) > 1 or counts[0] > 2:
            cell = board.cell(point)
            shape = shape_at(board, cell, colour)
            if shape in DECISIVE:
                found[cell] = shape
    return found


def purpose(board: Board, cell: Cell, colour: str) -> tuple[str, str]:
    """Why a stone goes here: ``("makes", shape)``, ``("stops", shape)`` or ``("quiet", "")``.

    What it stops is the strongest shape that the opponent could make before it and not after.
    """
    made = shape_at(board, cell, colour)
    if made == FIVE:
        return ("makes", made)
    before = decisive_points(board, other(colour))
    held = board[cell]
    board[cell] = colour
    after = decisive_points(board, other(colour))
    board[cell] = held
    stopped = [shape for at, shape in before.items() if after.get(at) != shape]
    for shape in DECISIVE:
        if made == shape and FIVE not in stopped:
            return ("makes", shape)
        # A four-three comes with a four, so it is faster than the opponent's open three.
        if shape in stopped and (shape == FIVE or made not in DECISIVE[:4]):
            return ("stops", shape)
    return ("makes", made) if made else ("quiet", "")
