"""Points by name: ``a1`` is the bottom left, and no letter is skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..aliases import Cell

PASS = "pass"


def column_name(column: int) -> str:
    return chr(ord("a") + column)


def cell_name(cell: Cell, size: int) -> str:
    return column_name(cell[1]) + str(size - cell[0])


def write_moves(moves: Iterable[Cell | None], size: int) -> str:
    """A position string, such as ``h8i9j10``."""
    return "".join([PASS if cell is None else cell_name(cell, size) for cell in moves])
