"""A board's geometry. An *index* is ``row * width + col``."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

MINE = 9
"""Stands for a mine among the numbers 0 to 8."""

_KEPT_TABLES = 3
_tables: dict[tuple[int, int], list[tuple[int, ...]]] = {}


def neighbour_table(width: int, height: int) -> list[tuple[int, ...]]:
    """For each index, the indices around it in reading order. The table is shared: read only."""
    table = _tables.get((width, height))
    if table is None:
        if len(_tables) >= _KEPT_TABLES:
            _tables.clear()
        table = _tables[width, height] = _make_table(width, height)
    return table


def _make_table(width: int, height: int) -> list[tuple[int, ...]]:
    table: list[tuple[int, ...]] = []
    for row in range(height):
        rows = range(max(row - 1, 0), min(row + 2, height))
        for col in range(width):
            index = row * width + col
            if len(rows) == 3 and 0 < col < width - 1:
                up, down = index - width, index + width
                table.append((up - 1, up, up + 1, index - 1, index + 1, down - 1, down, down + 1))
            else:
                cols = range(max(col - 1, 0), min(col + 2, width))
                around = [r * width + c for r in rows for c in cols if r != row or c != col]
                table.append(tuple(around))
    return table


def count_numbers(width: int, height: int, mines: Iterable[tuple[int, int]]) -> bytearray:
    """What lies under each index: ``MINE``, or the number of mines around it."""
    mined = bytearray(width * height)
    for row, col in mines:
        mined[row * width + col] = 1
    return numbers_around(width, mined)


def numbers_around(width: int, mined: bytearray) -> bytearray:
    """The same from a 1 or a 0 for each index, at a cost that does not grow with the mines.

    The board is one long integer with a byte for each cell, so a shift adds all the neighbours
    on one side.
    """
    mines, height = int.from_bytes(mined, "little"), len(mined) // width
    has_right = int.from_bytes((b"\1" * (width - 1) + b"\0") * height, "little")
    in_row = mines + (mines >> 8 & has_right) + ((mines & has_right) << 8)
    in_block = in_row + (in_row >> 8 * width) + (in_row << 8 * width)
    safe = int.from_bytes(b"\1" * len(mined), "little") - mines
    return bytearray(((in_block & safe * 0xF) + mines * MINE).to_bytes(len(mined), "little"))
