"""All the layouts that fit a position: the components, joined by the mine total."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Context
from functools import cached_property, lru_cache
from math import comb
from operator import mul
from typing import Any

from .budget import Budget
from .clues import Cells, Clue, ImpossibleError, Known, simplify, split
from .component import ALMOST_MINE, ALMOST_SAFE, Component, count_component

Count = Any
"""A number of layouts: a float, or a Decimal where a float could overflow."""

_FLOAT_CELLS = 1000  # there are fewer than 2**1000 layouts, which a float can hold
_NEARLY_CERTAIN = 1e-9
_to_decimal = Context(prec=28).create_decimal


class Layouts:
    """The ways to place ``mines`` in some components and ``floating`` further cells.

    ``known`` holds the cells that were settled on the way here, which are in neither.
    Raises ``ImpossibleError`` if there is no way.
    """

    def __init__(
        self,
        components: list[Component],
        floating: int,
        mines: int,
        known: Known,
        huge: bool | None = None,
    ) -> None:
        self.components = components
        self.floating = floating
        self.mines = mines
        self.known = known
        self.cell_count = floating + sum([len(component.cells) for component in components])
        self._huge = self.cell_count > _FLOAT_CELLS if huge is None else huge
        as_count = _to_decimal if self._huge else float
        fixed = 1
        self._spare = mines
        self._varying = []
        for component in components:
            self._spare -= component.fewest
            if len(component.ways) == 1:
                fixed *= component.ways[0]
            else:
                self._varying.append(component)
        series = [list(map(as_count, component.ways)) for component in self._varying]
        self._product = _Product(series or [[as_count(1)]])
        self._weights = _floating_ways(floating, self._spare, len(self._product.series), self._huge)
        self._varying_total = sum(map(mul, self._product.series, self._weights))
        if not self._varying_total:
            raise ImpossibleError
        self.total: Count = self._varying_total * as_count(fixed)

    def given(self, clues: Iterable[Clue], known: Known, budget: Budget) -> Layouts | None:
        """Those layouts that also fit these clues and cells, or None if there are none."""
        known = dict(known)
        clues = list(clues)
        touched = set(known).union(*[cells for cells, _ in clues])
        floating = self.floating - len(touched)
        components = []
        for component in self.components:
            if component.cells.isdisjoint(touched):
                components.append(component)
            else:
                clues += component.clues
                floating += len(component.cells & touched)
        budget.spend(50 + 5 * len(clues) + len(self._product.series) ** 2 // 4)
        try:
            components += [count_component(part, budget) for part in split(simplify(clues, known))]
            return Layouts(
                components, floating, self.mines - sum(known.values()), known, self._huge
            )
        except ImpossibleError:
            return None

    def share_of(self, whole: Layouts) -> float:
        """How likely these layouts are among the ones that they were narrowed from."""
        return float(self.total / whole.total)

    @cached_property
    def box_risks(self) -> list[tuple[float, Cells]]:
        """Every box with its risk, which is exactly 0 or 1 only where that is certain."""
        found = []
        for component in self.components:
            if len(component.ways) == 1:
                found += [(risks[0], box) for risks, box in zip(component.risks, component.boxes)]
        for component, counts in zip(self._varying, self._product.spread(self._weights)):
            shares = [float(count / self._varying_total) for count in counts]
            for risks, box in zip(component.risks, component.boxes):
                found.append((_mean_risk(risks, shares, counts), box))
        return found

    @cached_property
    def floating_risk(self) -> float:
        """The risk of each floating cell; 1 if there is none."""
        if not self.floating:
            return 1.0
        counts = list(map(mul, self._product.series, self._weights))
        risks = [(self._spare - used) / self.floating for used in range(len(counts))]
        return _mean_risk(risks, [float(count / self._varying_total) for count in counts], counts)

    def risks(self, cells: Iterable[int]) -> dict[int, float]:
        """The risk of each of ``cells``, which must include every cell of the components."""
        risks = dict.fromkeys(cells, self.floating_risk)
        for cell, value in self.known.items():
            risks[cell] = float(value)
        for risk, box in self.box_risks:
            for cell in box:
                risks[cell] = risk
        return risks


def _mean_risk(risks: list[float], shares: list[float], counts: list[Count]) -> float:
    risk: float = sum(map(mul, risks, shares))
    if _NEARLY_CERTAIN < risk < 1 - _NEARLY_CERTAIN:
        return risk
    # Rounding must neither make nor spoil a certainty.
    possible = {each for each, count in zip(risks, counts) if count}
    return possible.pop() if len(possible) == 1 else min(max(risk, ALMOST_SAFE), ALMOST_MINE)


@lru_cache(maxsize=512)
def _floating_ways(floating: int, mines: int, terms: int, huge: bool) -> list[Count]:
    """The ways to place ``mines``, ``mines - 1``, ... in the floating cells."""
    as_count = _to_decimal if huge else float
    found = []
    ways = 0
    for count in range(mines, mines - terms, -1):
        if not 0 <= count <= floating:
            ways = 0
        else:
            ways = ways * (count + 1) // (floating - count) if ways else comb(floating, count)
        found.append(as_count(ways))
    return found


class _Product:
    """Series multiplied together by halves, so that the weights can be handed back down."""

    def __init__(self, factors: list[list[Count]]) -> None:
        self._halves: tuple[_Product, _Product] | None = None
        self.series = factors[0]
        if len(factors) > 1:
            middle = len(factors) // 2
            self._halves = left, right = _Product(factors[:middle]), _Product(factors[middle:])
            self.series = [0] * (len(left.series) + len(right.series) - 1)
            for start, factor in enumerate(left.series):
                for place, other in enumerate(right.series, start):
                    self.series[place] += factor * other

    def spread(self, weights: list[Count]) -> list[list[Count]]:
        """For each factor, how many layouts each of its terms is part of."""
        if self._halves is None:
            return [list(map(mul, self.series, weights))]
        found = []
        for half, other in (self._halves, self._halves[::-1]):
            starts = range(len(half.series))
            found += half.spread([sum(map(mul, other.series, weights[at:])) for at in starts])
        return found
