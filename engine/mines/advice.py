"""What to open next."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .solver.analysis import analyse
from .solver.guess import best_guess

if TYPE_CHECKING:
    from ..aliases import Cell
    from .position import Position


@dataclass(frozen=True)
class Advice:
    """Every proven safe cell or, if there is none, the one best guess and its ``risk``.

    ``cells`` is empty when only mines are left. ``mines`` are the proven mines. ``exact`` is False
    if the risk is an estimate. docs/solver.md lists the ``reason`` codes.
    """

    cells: list[Cell]
    risk: float
    mines: list[Cell]
    exact: bool
    reason: str


def advise(position: Position) -> Advice:
    """The same position always gets the same advice. Raises ``InputError`` if no layout fits."""
    analysis = analyse(position)
    width = position.width
    mines = [divmod(cell, width) for cell, risk in enumerate(analysis.risks) if risk == 1.0]
    safe = analysis.safe
    if safe:
        return Advice([divmod(cell, width) for cell in safe], 0.0, mines, True, "safe")
    guess = best_guess(position, analysis)
    if guess is None:
        return Advice([], 0.0, mines, True, "solved")
    exact = analysis.layouts is not None
    risk = analysis.risks[guess.cell]
    return Advice([divmod(guess.cell, width)], risk, mines, exact, guess.reason)
