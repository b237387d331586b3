"""A small random generator that gives the same numbers on every interpreter."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_WARM_UP = 12


class Random:
    """Chris Doty-Humphrey's Small Fast Chaotic generator, in its 16-bit form.

    Its sums stay below 2**30, where MicroPython's integers are quick. Not for secrets.
    """

    def __init__(self, seed: int) -> None:
        self._a, self._b, self._c, self._counter = 0x9E37, 0x79B9, 0x7F4A, 1
        rest = 2 * seed if seed >= 0 else -2 * seed - 1
        while rest:
            self._a ^= rest & 0xFFFF
            rest >>= 16
            for _ in range(4):
                self._word()
        for _ in range(_WARM_UP):
            self._word()

    def _word(self) -> int:
        b, c = self._b, self._c
        word = (self._a + b + self._counter) & 0xFFFF
        self._counter = (self._counter + 1) & 0xFFFF
        self._a = b ^ (b >> 5)
        self._b = (c * 9) & 0xFFFF
        self._c = ((c << 6 | c >> 10) + word) & 0xFFFF
        return word

    def below(self, limit: int) -> int:
        """Return one of ``0 .. limit - 1``, each as likely as the others."""
        if limit < 1:
            raise ValueError("the limit must be at least 1")
        while True:
            value, span = self._word(), 0x10000
            while span < limit:
                value, span = value << 16 | self._word(), span << 16
            # The last, incomplete run of values would favour small results.
            if value < span - span % limit:
                return value % limit

    def shuffle(self, items: list[Any]) -> None:
        """Put ``items`` in random order, in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def fraction(self) -> float:
        """Return a number in ``[0, 1)`` with 30 random bits."""
        return ((self._word() >> 2) << 16 | self._word()) / 1073741824.0


def draw_to_front(places: list[int], count: int, random: Random) -> None:
    """Move a uniform sample of ``count`` places to the front of the list."""
    for taken in range(count):
        other = taken + random.below(len(places) - taken)
        places[taken], places[other] = places[other], places[taken]
