"""Black's fouls, as the Renju International Federation's rules define them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .rules import BLACK, EMPTY, RENJU, WHITE

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..aliases import Cell

OVERLINE = "overline"
DOUBLE_FOUR = "double-four"
DOUBLE_THREE = "double-three"


class Foul:
    """What is wrong with a black stone, and the lines that make it so, each from end to end."""

    def __init__(self, kind: str, lines: list[list[Cell]]) -> None:
        self.kind = kind
        self.lines = lines


def forbidden_points(black: Iterable[Cell], white: Iterable[Cell], size: int = 15) -> set[Cell]:
    """The empty cells where Black may not play."""
    board = Board(size, RENJU)
    for colour, cells in ((BLACK, black), (WHITE, white)):
        for cell in cells:
            if not board.contains(cell):
                raise ValueError(f"{cell} is off the {size}x{size} board")
            if board[cell] not in (EMPTY, colour):
                raise ValueError(f"{cell} holds both a black and a white stone")
            board[cell] = colour
    return forbidden_cells(board)


def forbidden_cells(board: Board) -> set[Cell]:
    """The same for a board whose rule is Renju."""
    return {
        board.cell(point)
        for point, counts in board.crowded_points(BLACK).items()
        # A foul takes two lines, or one that already holds four stones.
        if (len(counts) > 1 or counts[0] >= 4) and foul_at(board, point)
    }


def foul_at(board: Board, point: int) -> Foul | None:
    """The foul that a black stone on this point is, or would be."""
    steps = board.busy_steps(point, BLACK)
    if not steps:
        return None
    rows = [board.row(point, step, BLACK) for step in steps]
    lengths = [len(row) for row in rows]
    if 5 in lengths:
        return None
    if max(lengths) > 5:
        return _foul(board, OVERLINE, [row for row in rows if len(row) > 5])
    fours = fours_at(board, point, BLACK, steps)
    if len(fours) > 1:
        return _foul(board, DOUBLE_FOUR, fours)
    threes = threes_at(board, point, BLACK, steps, at_least=2) if len(steps) > 1 else []
    return _foul(board, DOUBLE_THREE, threes) if threes else None


def fours_at(board: Board, point: int, colour: str, steps: list[int]) -> list[range]:
    """The fours that a stone here makes on these lines.

    One line can hold two; a straight four is one.
    """
    found = []
    for step in steps:
        fours = board.fours(point, step, colour)
        if len(fours) == 2:
            row = board.row(point, step, colour)
            if len(row) == 4:
                fours = [row]
        found += fours
    return found


def threes_at(
    board: Board, point: int, colour: str, steps: list[int], at_least: int = 1
) -> list[range]:
    """The threes that a stone here makes on these lines, if there are that many.

    A three can become a straight four. For Black in Renju that next stone must be neither a
    five nor a foul, which is where the definition recurses.
    """
    lines = [board.straight_fours(point, step, colour) for step in steps]
    lines = [ways for ways in lines if ways]
    if len(lines) < at_least:
        return []
    restricted = board.rule == RENJU and colour == BLACK
    held = board.points[point]
    board.points[point] = colour
    threes = []
    for ways in lines:
        for at, row in ways:
            if not (restricted and (board.five(at, BLACK) or foul_at(board, at))):
                threes.append(row)
                break
    board.points[point] = held
    return threes if len(threes) >= at_least else []


def _foul(board: Board, kind: str, rows: list[range]) -> Foul:
    return Foul(kind, [[board.cell(point) for point in row] for row in rows])
