"""A Minesweeper board as the player sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError

if TYPE_CHECKING:
    from collections.abc import Iterable

COVERED = -1
_MAX_SIDE = 100
_MAX_TEXT = 100_000
_MARKS = {".": COVERED, "F": COVERED}
_MARKS.update({str(number): number for number in range(9)})


class Position:
    """The open numbers, the flags and the mine total; never the hidden layout.

    ``numbers`` holds 0 to 8 or ``COVERED`` for each cell, at index ``row * width + col``.
    ``flags`` holds such indices. Treat a position as read-only.
    """

    def __init__(
        self, width: int, height: int, mines: int, numbers: list[int], flags: Iterable[int] = ()
    ) -> None:
        self.width = width
        self.height = height
        self.mines = mines
        self.numbers = numbers
        self.flags = frozenset(flags)

    @classmethod
    def parse(cls, text: str, mines: int) -> Position:
        """Read a picture: one row a line, digits for open cells, ``.`` covered, ``F`` flagged.

        Raises ``InputError`` if the picture is malformed or cannot hold that many mines.
        """
        rows = _rows(text)
        numbers = []
        for row, line in enumerate(rows):
            for col, mark in enumerate(line):
                if mark not in _MARKS:
                    message = f"row {row + 1}, column {col + 1}: {mark!r} is not 0-8, '.' or 'F'"
                    raise InputError("position.mark", message, row=row + 1, col=col + 1, mark=mark)
                numbers.append(_MARKS[mark])
        covered = numbers.count(COVERED)
        if not isinstance(mines, int) or not 0 <= mines <= covered:
            message = f"the mine total must be a whole number from 0 to {covered}, not {mines!r}"
            raise InputError("position.mines", message, most=covered)
        flags = [index for index, mark in enumerate("".join(rows)) if mark == "F"]
        return cls(len(rows[0]), len(rows), mines, numbers, flags)

    def __str__(self) -> str:
        marks = ["012345678."[number] for number in self.numbers]
        for index in self.flags:
            marks[index] = "F"
        starts = range(0, len(marks), self.width)
        return "\n".join(["".join(marks[start : start + self.width]) for start in starts])

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, mines={self.mines})"


def _rows(text: str) -> list[str]:
    if len(text) > _MAX_TEXT:
        raise _too_large()
    lines = text.replace("\ufeff", "").replace("\r", "\n").upper().split("\n")
    rows = [row for row in ["".join(line.split()) for line in lines] if row]
    if not rows:
        raise InputError("position.empty", "the position has no cells")
    width = len(rows[0])
    if width > _MAX_SIDE or len(rows) > _MAX_SIDE:
        raise _too_large()
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"row {number} has {len(row)} cells, but the first has {width}"
            raise InputError("position.ragged", message, row=number, found=len(row), width=width)
    return rows


def _too_large() -> InputError:
    message = f"a position has at most {_MAX_SIDE} rows and columns"
    return InputError("position.too-large", message, most=_MAX_SIDE)
