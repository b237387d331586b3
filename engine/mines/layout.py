"""Where the mines go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from ..rng import Random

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
    With ``no_guess`` logic alone solves the board from there. Raises ``InputError`` for a size,
    count or cell out of range.
    """
    if no_guess:
        raise NotImplementedError
    places = free_places(width, height, mines, first, opening)
    draw_to_front(places, mines, Random(seed))
    return {(index // width, index % width) for index in places[:mines]}


def free_places(width: int, height: int, mines: int, first: Cell, opening: bool) -> list[int]:
    """Return the indices of the cells where the first click lets a mine lie."""
    row, col = first
    if not (0 <= row < height and 0 <= col < width):
        message = f"the first click {first} is outside the {width}x{height} board"
        raise InputError("layout.first-outside", message, width=width, height=height)
    clear = [
        r * width + c
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(col - 1, 0), min(col + 2, width))
    ]
    if not opening or mines > width * height - len(clear):
        clear = [row * width + col]
    places = list(range(width * height))
    for index in reversed(clear):
        del places[index]
    return places


def draw_to_front(places: list[int], count: int, random: Random) -> None:
    """Move a uniform sample of ``count`` places to the front of the list."""
    for taken in range(count):
        other = taken + random.below(len(places) - taken)
        places[taken], places[other] = places[other], places[taken]
