"""Where the mines go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import Random, draw_to_front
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

        for _, board in generate(width, height, mines, first, seed):
            if board is not None:
                return board
    places = free_places(width, height, mines, first, opening)
    draw_to_front(places, mines, Random(seed))
    return {(index // width, index % width) for index in places[:mines]}
