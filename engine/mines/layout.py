"""Where the mines go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from ..rng import Random
from .settings import check_size

if TYPE_CHECKING:
    from ..aliases import Cell

# The densest no-guess boards, as a percentage and the most mines that it holds for.
# Past these, the time to make one climbs steeply.
_NO_GUESS_DENSITIES = ((45, 225), (40, 400), (30, 3000))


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


def no_guess_limit(width: int, height: int) -> int:
    """The most mines on a no-guess board of this size; 0 if it is too small to have one."""
    cells = width * height
    most = max([min(cells * percent // 100, cap) for percent, cap in _NO_GUESS_DENSITIES])
    most = min(most, cells - min(width, 3) * min(height, 3))
    return most - most % 2 if min(width, height) == 2 else most


def check_no_guess(width: int, height: int, mines: int) -> None:
    """Raise ``InputError`` unless a no-guess board can be dealt wherever the first click is."""
    width, height, mines = check_size(width, height, mines)
    most = no_guess_limit(width, height)
    if not most:
        message = f"a {width}x{height} board is too small to be solved without a guess"
        raise InputError("no-guess.too-small", message, width=width, height=height)
    if mines > most:
        message = f"a no-guess {width}x{height} board holds at most {most} mines"
        raise InputError("no-guess.too-dense", message, width=width, height=height, most=most)
    if min(width, height) == 2 and mines % 2:
        message = "a no-guess board two cells across needs an even number of mines"
        raise InputError("no-guess.odd", message)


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
