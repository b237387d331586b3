"""Series of floats, whose term ``k`` counts the ways to place ``k`` mines.

On a large board the counts overflow a float. There a series is *scaled*: its terms are divided by
a power of two, which is kept as its exponent. Its largest terms need not be the ones that the mine
total allows, so term ``k`` is first multiplied by ``odds ** k``. This *tilt* cancels in the result.
"""

from __future__ import annotations

from math import frexp, ldexp
from typing import TYPE_CHECKING

from .arithmetic import comb, dot, to_float, total

if TYPE_CHECKING:
    from .arithmetic import Wide

    Scaled = tuple[list[float], int]

_LEAST = ldexp(1.0, -500)  # what is possible never underflows to impossible, even when squared
_STEEPEST = 256
_KEPT_SERIES = 512

_factorials: list[Wide] = [frexp(1.0)]
_floating: dict[int, list[float]] = {}


def tilted(counts: list[Wide], odds: float) -> Scaled:
    terms = []
    power, power_exponent = 1.0, 0
    for mantissa, exponent in counts:
        terms.append((mantissa * power, exponent + power_exponent))
        power, carry = frexp(power * odds)
        power_exponent += carry
    top = max([exponent for term, exponent in terms if term], default=0)
    return [term and max(ldexp(term, exponent - top), _LEAST) for term, exponent in terms], top


def rescaled(terms: list[float]) -> Scaled:
    top = frexp(max(terms))[1]
    return [term and max(ldexp(term, -top), _LEAST) for term in terms], top


def likeliest_odds(factors: list[list[Wide]], floating: int, mines: int) -> float:
    """The power of two whose tilt makes the expected number of mines closest to ``mines``."""

    def excess(power: int) -> float:
        odds = ldexp(1.0, power)
        expected = floating * odds / (1 + odds)
        for counts in factors:
            terms = tilted(counts, odds)[0]
            expected += dot(terms, range(len(terms))) / total(terms)
        return expected - mines

    low, high = -_STEEPEST, _STEEPEST
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if excess(middle) < 0 else (low, middle)
    return ldexp(1.0, low if -excess(low) < excess(high) else high)


def floating_ways(floating: int, mines: int, terms: int) -> list[float]:
    """The ways to place ``mines``, ``mines - 1``, ... in up to 1,000 cells. Read only."""
    key = (mines * 1024 + floating) * 1024 + terms
    if key not in _floating:
        if len(_floating) == _KEPT_SERIES:
            _floating.clear()
        found = _floating[key] = []
        ways = 0
        for count in range(mines, mines - terms, -1):
            if not 0 <= count <= floating:
                ways = 0
            else:
                ways = ways * (count + 1) // (floating - count) if ways else comb(floating, count)
            found.append(to_float(ways))
    return _floating[key]


def wide_floating_ways(floating: int, mines: int, terms: int) -> list[Wide]:
    """The same for any number of cells."""
    for number in range(len(_factorials), floating + 1):
        mantissa, carry = frexp(_factorials[-1][0] * number)
        _factorials.append((mantissa, _factorials[-1][1] + carry))
    found = []
    for count in range(mines, mines - terms, -1):
        if 0 <= count <= floating:
            every, mined, safe = [_factorials[at] for at in (floating, count, floating - count)]
            found.append((every[0] / (mined[0] * safe[0]), every[1] - mined[1] - safe[1]))
        else:
            found.append((0.0, 0))
    return found


class Product:
    """Series multiplied together by halves, so that weights can be handed back down."""

    def __init__(self, factors: list[list[float]], is_scaled: bool) -> None:
        self._halves: tuple[Product, Product] | None = None
        self._is_scaled = is_scaled
        self.terms, self.exponent = factors[0], 0
        if len(factors) > 1:
            middle = len(factors) // 2
            left, right = Product(factors[:middle], is_scaled), Product(factors[middle:], is_scaled)
            self._halves = left, right
            self.terms = terms = [0.0] * (len(left.terms) + len(right.terms) - 1)
            for start, factor in enumerate(left.terms):
                place = start
                for other in right.terms:
                    terms[place] += factor * other
                    place += 1
            if is_scaled:
                self.terms, exponent = rescaled(terms)
                self.exponent = exponent + left.exponent + right.exponent

    def spread(self, weights: list[float]) -> list[list[float]]:
        """For each factor, figures in proportion to the layouts that its terms are part of."""
        if self._halves is None:
            return [[term * weight for term, weight in zip(self.terms, weights)]]
        left, right = self._halves
        found = []
        for half, other in ((left, right), (right, left)):
            own = [dot(other.terms, weights[start:]) for start in range(len(half.terms))]
            found += half.spread(rescaled(own)[0] if self._is_scaled else own)
        return found
