"""The network's numbers, which are of 16 bits."""

from operator import mul

from .layout import SHORTS


def shorts_of(mem: list[int]) -> list[int]:
    """The list that `mem` holds them in."""
    return mem[SHORTS]  # type: ignore[return-value]


def dot(mem: list[int], one: int, other: int, count: int) -> int:
    """The dot product of two rows of shorts, whose length is a multiple of eight.

    The compiled search has one of its own, in `glue.cpp`, so this one may use slices.
    """
    shorts = shorts_of(mem)
    return int(sum(map(mul, shorts[one : one + count], shorts[other : other + count])))
