"""A limit on work rather than time, so that an answer is the same on every machine."""

from __future__ import annotations


class OverBudgetError(Exception):
    """The work allowed for a question ran out."""


class Budget:
    """Units of work left. A unit is about one step of an inner loop."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OverBudgetError
