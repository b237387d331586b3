"""Arithmetic that gives the same bits on CPython, PyPy and MicroPython.

Their own ``sum``, ``round``, ``exp`` and ``float`` of a long integer differ in the last place,
which can turn a tie the other way. The four operations, ``sqrt`` and powers of two do not.
"""

from __future__ import annotations

from math import frexp, ldexp
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    Wide = tuple[float, int]
    """A number that may be too large for a float, as ``frexp`` gives it."""

_EXACT_BITS = 53
_EXACT = 1 << _EXACT_BITS
_CHUNK_BITS = 960
_CHUNK = 1 << _CHUNK_BITS
_COARSE = 524288.0  # 2**19; floats of this size are 1.2e-10 apart


def total(values: Iterable[float]) -> float:
    result = 0.0
    for value in values:
        result += value
    return result


def dot(left: Iterable[float], right: Iterable[float]) -> float:
    result = 0.0
    for first, second in zip(left, right):
        result += first * second
    return result


def rounded(value: float) -> float:
    """To about ten decimals, so that two ways to the same figure tie."""
    return value + _COARSE - _COARSE


def _bit_length(number: int) -> int:
    length = 0
    while number >= _CHUNK:
        number >>= _CHUNK_BITS
        length += _CHUNK_BITS
    guess = frexp(float(number))[1]  # one too many if the float was rounded up
    return length + guess - (guess > 0 and not number >> guess - 1)


bit_length: Callable[[int], int] = getattr(int, "bit_length", _bit_length)


def bit_counter(most_bits: int) -> Callable[[int], int]:
    """``int.bit_count``, or its like for numbers of up to ``most_bits``, which is below 65,535."""
    ones = ((1 << 16 * (most_bits // 16 + 1)) - 1) // 0xFFFF
    pairs, nibbles, octets, words = ones * 0x5555, ones * 0x3333, ones * 0x0F0F, ones * 0x00FF

    def count(bits: int) -> int:
        bits -= bits >> 1 & pairs
        bits = (bits & nibbles) + (bits >> 2 & nibbles)
        bits = bits + (bits >> 4) & octets
        return (bits + (bits >> 8) & words) % 0xFFFF

    return getattr(int, "bit_count", count)


def widen(number: int) -> Wide:
    if number < _EXACT:
        return frexp(float(number))
    length = bit_length(number)
    return ldexp(float(number >> length - _EXACT_BITS), -_EXACT_BITS), length


def to_float(number: int) -> float:
    return float(number) if number < _EXACT else ldexp(*widen(number))


def ratio(part: int, whole: int) -> float:
    if whole < _EXACT:
        return part / whole
    (top, top_exponent), (bottom, bottom_exponent) = widen(part), widen(whole)
    return ldexp(top / bottom, top_exponent - bottom_exponent)


def comb(size: int, chosen: int) -> int:
    ways = 1
    for step in range(min(chosen, size - chosen)):
        ways = ways * (size - step) // (step + 1)
    return ways


def subsets(items: Sequence[int], size: int) -> list[tuple[int, ...]]:
    """Every choice of ``size`` of the items."""
    partial: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for left in range(size, 0, -1):
        partial = [
            (chosen + (items[place],), place + 1)
            for chosen, start in partial
            for place in range(start, len(items) - left + 1)
        ]
    return [chosen for chosen, _ in partial]
