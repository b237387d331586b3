"""From a position to the risk of every covered cell."""

from __future__ import annotations

from dataclasses import dataclass

from ..position import Position
from .budget import Budget, OverBudgetError
from .clues import (
    Clue,
    ImpossibleError,
    Known,
    covered_cells,
    read_clues,
    simplify,
    simplify_pairs,
    split,
)
from .component import count_component
from .estimate import estimate_risks
from .layouts import Layouts

COUNTING_WORK = 2_000_000
_LARGE_COMPONENT = 40  # clues; past this it pays to let pairs break a component up first


@dataclass(frozen=True)
class Analysis:
    """``risks`` are exact if there are ``layouts``. Either way, 0 and 1 are proven."""

    risks: dict[int, float]
    layouts: Layouts | None

    @property
    def safe(self) -> list[int]:
        return [cell for cell, risk in self.risks.items() if risk == 0.0]


def analyse(position: Position, work: int = COUNTING_WORK) -> Analysis:
    """Raises ``ImpossibleError`` if it finds that no layout fits."""
    covered = covered_cells(position)
    known: Known = {}
    parts = []
    for part in split(simplify(read_clues(position).values(), known)):
        parts += split(simplify_pairs(part, known)) if len(part) > _LARGE_COMPONENT else [part]
    budget = Budget(work)
    counted = []
    uncounted: list[Clue] = []
    for part in sorted(parts, key=len):
        try:
            counted.append(count_component(part, budget))
        except OverBudgetError:
            uncounted += part
    mines = position.mines - sum(known.values())
    if not uncounted:
        floating = len(covered) - len(known) - sum(len(component.cells) for component in counted)
        layouts = Layouts(counted, floating, mines, known)
        return Analysis(layouts.risks(covered), layouts)
    held = {cell for part in parts for cells, _ in part for cell in cells}
    others = [cell for cell in covered if cell not in held and cell not in known]
    fewest = sum(component.fewest for component in counted) + _fewest_mines(uncounted)
    safe = sum(len(each.cells) - each.fewest - len(each.ways) + 1 for each in counted)
    safe += _fewest_mines([(cells, len(cells) - need) for cells, need in uncounted])
    if not fewest <= mines <= len(held) + len(others) - safe:
        raise ImpossibleError
    risks = estimate_risks(uncounted, counted, others, mines)
    return Analysis({cell: float(known.get(cell, risks.get(cell, 0))) for cell in covered}, None)


def _fewest_mines(clues: list[Clue]) -> int:
    """A lower bound, from clues that share no cell."""
    taken: set[int] = set()
    fewest = 0
    for cells, need in sorted(clues, key=lambda clue: -clue[1]):
        if taken.isdisjoint(cells):
            taken.update(cells)
            fewest += need
    return fewest
