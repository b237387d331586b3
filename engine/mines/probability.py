"""The chance that each covered cell is a mine."""

from __future__ import annotations

from ..aliases import Cell
from .position import Position
from .solver.analysis import COUNTING_WORK, analyse


class Probabilities(dict[Cell, float]):
    """A chance for each covered cell. ``exact`` is False if they are estimates.

    A chance of 0.0 or 1.0 is proven, even among estimates.
    """

    exact = True


def mine_probabilities(position: Position, work: int = COUNTING_WORK) -> Probabilities:
    """Weigh every layout that fits the numbers and the mine total alike. Flags are ignored.

    A position that takes more than ``work`` to count gets estimates.
    Raises ``InputError``, a ``ValueError``, if no layout fits.
    """
    analysis = analyse(position, work)
    found = Probabilities(
        (divmod(index, position.width), analysis.risks[index]) for index in analysis.covered
    )
    found.exact = analysis.layouts is not None
    return found
