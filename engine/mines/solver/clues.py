"""Clues, and the deductions that need no counting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...sorting import distinct, stable_sorted
from ..board import neighbour_table
from ..position import COVERED, Position

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Cells = tuple[int, ...]
    """Indices in rising order."""

    Clue = tuple[Cells, int]
    """Cells, and how many of them are mines."""

    Known = dict[int, int]
    """1 for a cell known to be a mine, 0 for one known to be safe."""


class ImpossibleError(InputError):
    """No layout fits."""

    def __init__(self) -> None:
        super().__init__("position.impossible", "no layout of the mines fits these numbers")


def read_clues(position: Position) -> list[tuple[int, Clue]]:
    """Each open number that touches a covered cell, with its clue. Flags count as covered."""
    numbers = position.numbers
    neighbours = neighbour_table(position.width, position.height)
    clues = []
    for index, number in enumerate(numbers):
        if number != COVERED:
            cells = [cell for cell in neighbours[index] if numbers[cell] == COVERED]
            if number > len(cells):
                raise ImpossibleError
            if cells:
                clues.append((index, (tuple(cells), number)))
    return clues


def covered_cells(position: Position) -> list[int]:
    return [index for index, number in enumerate(position.numbers) if number == COVERED]


def without_known(clue: Clue, known: Known) -> Clue:
    """What a clue says about its cells that are not yet known."""
    cells, need = clue
    rest = []
    for cell in cells:
        if cell in known:
            need -= known[cell]
        else:
            rest.append(cell)
    return clue if len(rest) == len(cells) else (tuple(rest), need)


def simplify(clues: Iterable[Clue], known: Known) -> list[Clue]:
    """Add to ``known`` all that single clues settle, and return what is left of the clues."""
    pending = list(clues)
    while True:
        settled = len(known)
        rest = []
        for clue in pending:
            cells, need = reduced = without_known(clue, known)
            if 0 < need < len(cells):
                rest.append(reduced)
            elif need in (0, len(cells)):
                for cell in cells:
                    known[cell] = 1 if need else 0
            else:
                raise ImpossibleError
        if len(known) == settled:
            return rest
        # Sweeping back and forth settles a long wall in few passes, whichever way it runs.
        pending = rest[::-1]


def clues_by_cell(clues: Iterable[Clue]) -> dict[int, list[int]]:
    """For each cell, the places in ``clues`` of those that hold it."""
    holders: dict[int, list[int]] = {}
    for place, (cells, _) in enumerate(clues):
        for cell in cells:
            if cell in holders:
                holders[cell].append(place)
            else:
                holders[cell] = [place]
    return holders


def deciding_pairs(clues: list[Clue]) -> Iterator[tuple[int, int, list[int], list[int]]]:
    """Each pair of clues that settles something: their places, the safe cells and the mines.

    If one clue needs as many more mines than another as it has cells of its own, those cells are
    mines and the other's own cells are safe. Two clues can prove nothing else.
    """
    holders = clues_by_cell(clues)
    for low, (low_cells, low_need) in enumerate(clues):
        sharing = [high for cell in low_cells for high in holders[cell]]
        for high in distinct(sharing):
            overlap = sharing.count(high)
            high_cells, high_need = clues[high]
            if high_need - low_need == len(high_cells) - overlap and high_cells != low_cells:
                safe = [cell for cell in low_cells if cell not in high_cells]
                yield low, high, safe, [cell for cell in high_cells if cell not in low_cells]


def simplify_pairs(clues: Iterable[Clue], known: Known) -> list[Clue]:
    """Like ``simplify``, with all that pairs of clues settle too."""
    while True:
        clues = simplify(clues, known)
        settled = len(known)
        for _, _, safe, mines in deciding_pairs(clues):
            known.update(dict.fromkeys(safe, 0))
            known.update(dict.fromkeys(mines, 1))
        if len(known) == settled:
            return clues


def split(clues: Iterable[Clue]) -> list[tuple[Clue, ...]]:
    """Sort clues into components, each in one fixed order and without repeats."""
    ordered = sorted(set(clues))
    holders = clues_by_cell(ordered)
    seen = [False] * len(ordered)
    components = []
    for start in range(len(ordered)):
        if seen[start]:
            continue
        seen[start] = True
        members = [start]
        for place in members:
            for cell in ordered[place][0]:
                for other in holders[cell]:
                    if not seen[other]:
                        seen[other] = True
                        members.append(other)
        components.append(tuple([ordered[place] for place in stable_sorted(members)]))
    return components
