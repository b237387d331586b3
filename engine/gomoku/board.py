"""Stones on a board, and the rows that they make.

A *point* is an index into one flat list. Walls surround the board, so that a walk along a
line needs no test for the edge. A *step* is the distance between neighbours on a line.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .rules import BLACK, EMPTY, FREESTYLE, RENJU, STANDARD

if TYPE_CHECKING:
    from ..aliases import Cell

WALL = "wall"


class Board:
    """A position without a history. The line methods count ``point`` as ``colour``'s stone."""

    def __init__(self, size: int, rule: str = FREESTYLE) -> None:
        self.size = size
        self.rule = rule
        stride = self._stride = size + 1
        self.steps = (1, stride, stride + 1, stride - 1)
        self.points = [WALL] * stride + ([WALL] + [EMPTY] * size) * size + [WALL] * (stride + 1)

    def __getitem__(self, cell: Cell) -> str:
        return self.points[self.point(cell)]

    def __setitem__(self, cell: Cell, state: str) -> None:
        self.points[self.point(cell)] = state

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def point(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._stride + cell[1] + 1

    def cell(self, point: int) -> Cell:
        return (point // self._stride - 1, point % self._stride - 1)

    def cells(self, state: str) -> list[Cell]:
        """The cells that are black, white or empty, in reading order."""
        return [self.cell(point) for point, held in enumerate(self.points) if held == state]

    def states(self) -> list[str]:
        """What is on every cell, in reading order."""
        return [held for held in self.points if held != WALL]

    def wins_with(self, length: int, colour: str) -> bool:
        """Whether an unbroken row of this length wins."""
        if length <= 5:
            return length == 5
        return not (self.rule == STANDARD or (self.rule == RENJU and colour == BLACK))

    def row(self, point: int, step: int, colour: str) -> range:
        """The points of the unbroken row through ``point``."""
        points = self.points
        before, after = point - step, point + step
        while points[before] == colour:
            before -= step
        while points[after] == colour:
            after += step
        return range(before + step, after, step)

    def five(self, point: int, colour: str) -> list[Cell]:
        """The cells of every winning row through ``point``, row by row."""
        rows = [self.row(point, step, colour) for step in self.steps]
        return [self.cell(at) for row in rows if self.wins_with(len(row), colour) for at in row]

    def overline(self, point: int, colour: str) -> list[Cell]:
        """The cells of a row of six or more through ``point``."""
        for step in self.steps:
            row = self.row(point, step, colour)
            if len(row) > 5:
                return [self.cell(at) for at in row]
        return []

    def extensions(self, point: int, step: int, colour: str) -> list[tuple[int, range]]:
        """Each empty point at an end of the row, with the row that a stone there would make."""
        points = self.points
        row = self.row(point, step, colour)
        first, last = row[0], row[-1]
        found = []
        if points[first - step] == EMPTY:
            start = self.row(first - step, step, colour)[0]
            found.append((first - step, range(start, last + step, step)))
        if points[last + step] == EMPTY:
            end = self.row(last + step, step, colour)[-1]
            found.append((last + step, range(first, end + step, step)))
        return found

    def fours(self, point: int, step: int, colour: str) -> list[range]:
        """The winning rows that one more stone would complete on this line."""
        extensions = self.extensions(point, step, colour)
        return [row for _, row in extensions if self.wins_with(len(row), colour)]

    def straight_fours(self, point: int, step: int, colour: str) -> list[tuple[int, range]]:
        """The extensions that make four in a row with a win at either end."""
        return [
            (at, row)
            for at, row in self.extensions(point, step, colour)
            if len(row) == 4
            and self._completes(row[0] - step, -step, colour)
            and self._completes(row[-1] + step, step, colour)
        ]

    def busy_steps(self, point: int, colour: str) -> list[int]:
        """The lines on which two or more other stones are within reach of this point."""
        points = self.points
        busy = []
        for step in self.steps:
            count = 0
            for way in (step, -step):
                at, limit = point + way, point + 5 * way
                while at != limit:
                    if points[at] == colour:
                        count += 1
                    elif points[at] != EMPTY:
                        break
                    at += way
            if count > 1:
                busy.append(step)
        return busy

    def crowded_points(self, colour: str) -> dict[int, list[int]]:
        """Empty points with two or more of these stones within reach on a line.

        Each has the count for every such line. No other point can make a three or better.
        """
        points = self.points
        stones = [point for point, held in enumerate(points) if held == colour]
        crowded: dict[int, list[int]] = {}
        for step in self.steps:
            counts: dict[int, int] = {}
            for way in (step, -step):
                for stone in stones:
                    at, limit = stone + way, stone + 5 * way
                    while at != limit:
                        if points[at] == EMPTY:
                            counts[at] = counts.get(at, 0) + 1
                        elif points[at] != colour:
                            break
                        at += way
            for at, count in counts.items():
                if count > 1:
                    crowded.setdefault(at, []).append(count)
        return crowded

    def _completes(self, end: int, outwards: int, colour: str) -> bool:
        """Whether a stone at this end of four in a row wins."""
        if self.points[end] != EMPTY:
            return False
        return self.points[end + outwards] != colour or self.wins_with(6, colour)
