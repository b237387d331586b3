"""All the layouts that fit a position: the components, joined by the mine total."""

from __future__ import annotations

from math import frexp, ldexp
from typing import TYPE_CHECKING

from .arithmetic import dot, to_float, total, widen
from .clues import ImpossibleError, simplify, split
from .component import ALMOST_MINE, ALMOST_SAFE, count_component
from .series import Product, floating_ways, likeliest_odds, tilted, wide_floating_ways

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .budget import Budget
    from .clues import Cells, Clue, Known
    from .component import Component

_FLOAT_CELLS = 1000  # there are fewer than 2**1000 layouts, which a float can hold
_MOST_COUNTED_BITS = 30
_NEARLY_CERTAIN = 1e-9


class Layouts:
    """The ways to place ``mines`` in some components and ``floating`` further cells.

    ``known`` holds the cells that were settled on the way here, which are in neither.
    ``odds`` is the tilt of a large board's series. Raises ``ImpossibleError`` if there is no way.
    """

    def __init__(
        self,
        components: list[Component],
        floating: int,
        mines: int,
        known: Known,
        odds: float | None = None,
    ) -> None:
        self.components = components
        self.floating = floating
        self.mines = mines
        self.known = known
        self._odds = odds
        self._box_risks: list[tuple[float, Cells]] | None = None
        self._spare = mines
        self._varying: list[Component] = []
        cells, fixed = floating, 1
        for component in components:
            cells += len(component.cells)
            self._spare -= component.fewest
            if len(component.ways) == 1:
                fixed *= component.ways[0]
            else:
                self._varying.append(component)
        exponent = self._weigh_scaled() if odds or cells > _FLOAT_CELLS else self._weigh()
        varying = dot(self._product.terms, self._weights)
        if not varying:
            raise ImpossibleError
        mantissa, fixed_exponent = widen(fixed)
        self._mantissa, carry = frexp(varying * mantissa)
        self._exponent = exponent + fixed_exponent + carry

    def _weigh(self) -> int:
        factors = [[to_float(ways) for ways in each.ways] for each in self._varying]
        self._product = Product(factors or [[1.0]], is_scaled=False)
        self._weights = floating_ways(self.floating, self._spare, len(self._product.terms))
        return 0

    def _weigh_scaled(self) -> int:
        counts = [[widen(ways) for ways in each.ways] for each in self._varying]
        odds = self._odds = self._odds or likeliest_odds(counts, self.floating, self._spare)
        factors = [tilted(each, odds) for each in counts]
        self._product = Product([terms for terms, _ in factors] or [[1.0]], is_scaled=True)
        rest = wide_floating_ways(self.floating, self._spare, len(self._product.terms))
        self._weights, exponent = tilted(rest, 1 / odds)
        return exponent + self._product.exponent + sum([each for _, each in factors])

    @property
    def count(self) -> int:
        """How many layouts there are: exact up to half a billion, and no less past that."""
        return round(ldexp(self._mantissa, min(self._exponent, _MOST_COUNTED_BITS)))

    def given(self, clues: Iterable[Clue], known: Known, budget: Budget) -> Layouts | None:
        """Those layouts that also fit these clues and cells, or None if there are none."""
        known = dict(known)
        clues = list(clues)
        touched = set(known)
        for cells, _ in clues:
            touched.update(cells)
        floating = self.floating - len(touched)
        components = []
        for component in self.components:
            if component.cells.isdisjoint(touched):
                components.append(component)
            else:
                clues += component.clues
                floating += len(component.cells & touched)
        budget.spend(50 + 5 * len(clues) + len(self._product.terms) ** 2 // 4)
        try:
            components += [count_component(part, budget) for part in split(simplify(clues, known))]
            mines = self.mines - sum(known.values())
            return Layouts(components, floating, mines, known, self._odds)
        except ImpossibleError:
            return None

    def share_of(self, whole: Layouts) -> float:
        """How likely these layouts are among the ones that they were narrowed from."""
        return ldexp(self._mantissa / whole._mantissa, self._exponent - whole._exponent)

    def box_risks(self) -> list[tuple[float, Cells]]:
        """Every box with its risk, which is exactly 0 or 1 only where that is certain."""
        if self._box_risks is None:
            found = self._box_risks = []
            for each in self.components:
                if len(each.ways) == 1:
                    found += [(risks[0], box) for risks, box in zip(each.risks, each.boxes)]
            for each, counts in zip(self._varying, self._product.spread(self._weights)):
                shares = _shares(counts)
                for risks, box in zip(each.risks, each.boxes):
                    found.append((_mean_risk(risks, shares, counts), box))
        return self._box_risks

    def floating_risk(self) -> float:
        """The risk of each floating cell; 1 if there is none."""
        if not self.floating:
            return 1.0
        counts = [term * weight for term, weight in zip(self._product.terms, self._weights)]
        risks = [(self._spare - used) / self.floating for used in range(len(counts))]
        return _mean_risk(risks, _shares(counts), counts)


def _shares(counts: list[float]) -> list[float]:
    whole = total(counts)
    return [count / whole for count in counts]


def _mean_risk(risks: list[float], shares: list[float], counts: list[float]) -> float:
    risk = dot(risks, shares)
    if _NEARLY_CERTAIN < risk < 1 - _NEARLY_CERTAIN:
        return risk
    # Rounding must neither make nor spoil a certainty.
    possible = [each for each, count in zip(risks, counts) if count]
    if min(possible) == max(possible):
        return possible[0]
    return min(max(risk, ALMOST_SAFE), ALMOST_MINE)
