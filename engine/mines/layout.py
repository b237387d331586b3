"""Where the mines go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import Random, draw_to_front
from ..steps import finish
from .settings import check_size, free_places

if TYPE_CHECKING:
    from ..aliases import Cell


def lay_mines(
    width: int,
    height: int,
    mines: int,
    first: Cell,
    seed: int,
    no_guess: bool = False,
    opening: bool = True,
) -> set[Cell]:
    """Return the mined cells of the board that ``seed`` and the ``first`` click give.

    The first click is always safe. With ``opening`` it opens an area wherever the count allows.
    With ``no_guess`` it always does, and logic alone solves the board from there.
    Raises ``InputError`` for a size, count or cell out of range.
    """
    width, height, mines = check_size(width, height, mines)
    if no_guess:
        from .no_guess import generate

        return set(finish(generate(width, height, mines, first, seed)))
    return set(mined_cells(width, height, mines, first, seed, opening))


def mined_cells(
    width: int, height: int, mines: int, first: Cell, seed: int, opening: bool
) -> list[Cell]:
    """The same as a list, for the page: a large set of cells is quadratic on MicroPython."""
    places = free_places(width, height, mines, first, opening)
    if mines < len(places):
        draw_to_front(places, mines, Random(seed))
    return [divmod(index, width) for index in places[:mines]]
