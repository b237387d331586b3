""".mine, a position as text: ``WIDTHxHEIGHTxMINES``, then a row of cells a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import text
from ..board import count_numbers
from ..position import Position
from .content import Content, bad_line, check_sides, refusal

if TYPE_CHECKING:
    from ..game import Game

_NAME = ".mine"
_MAX_TEXT = 100_000
_TITLE_LINES = 10
_MINES = "FM?"  # where a file gives the whole layout, these are its mines
_PICTURE = {"F": "F", "O": "F", "H": ".", "M": ".", "?": ".", "I": ".", ".": "."}
_PICTURE.update({digit: digit for digit in "012345678"})


def _lines(written: str) -> list[tuple[int, str]]:
    """The numbered lines that are not blank, in upper case and without spaces."""
    lines = text.narrow(written).upper().split("\n")
    numbered = [(number, "".join(line.split())) for number, line in enumerate(lines, 1)]
    return [line for line in numbered if line[1]]


def _size(line: str) -> list[int]:
    parts = line.replace("×", "X").split("X")
    is_size = len(parts) == 3 and all(0 < len(p) < 7 and not p.strip("0123456789") for p in parts)
    return [int(part) for part in parts] if is_size else []


def recognises(written: str) -> bool:
    return any(_size(line) for _, line in _lines(written[:2000])[:_TITLE_LINES])


def read(written: str) -> Content:
    lines = _lines(written[:_MAX_TEXT])
    while not _size(lines[0][1]):
        lines.pop(0)
    width, height, count = _size(lines[0][1])
    check_sides(width, height)
    rows = _read_rows(lines[1:], width, height)
    picture = "\n".join(["".join([_PICTURE[mark] for mark in row]) for row in rows])
    position = Position.parse(picture, count)
    cells = [(row, col) for row in range(height) for col in range(width)]
    mines = [(row, col) for row, col in cells if rows[row][col] in _MINES]
    numbers = count_numbers(width, height, mines)
    agrees = all(seen < 0 or seen == numbers[at] for at, seen in enumerate(position.numbers))
    content = Content(_NAME, width, height, mines if agrees and len(mines) == count else [])
    content.mine_count = count
    content.position = position
    return content


def _read_rows(lines: list[tuple[int, str]], width: int, height: int) -> list[str]:
    for number, row in lines[:height]:
        if any(mark not in _PICTURE for mark in row):
            raise bad_line(number, row)
        if len(row) < width and number == lines[-1][0]:
            raise refusal("cut", format=_NAME)
        if len(row) != width:
            raise refusal("row-width", line=number, found=len(row), stated=width)
    if len(lines) < height:
        raise refusal("cut", format=_NAME)
    # Notes may follow, but one more row means that the size is wrong.
    rows = [row for _, row in lines if len(row) == width and all(m in _PICTURE for m in row)]
    if len(rows) > height:
        raise refusal("rows", stated=height, found=len(rows))
    return rows


def write(game: Game) -> bytes:
    """What the player sees, and nothing of the layout."""
    return write_position(game.visible(), game.mines)


def write_position(position: str, mines: int) -> bytes:
    rows = position.replace(".", "H").split()
    return "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}"] + rows + [""]).encode()
