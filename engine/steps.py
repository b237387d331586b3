"""Long work as a generator, so that the page can run it between frames and stop it.

It yields the share that is done, from 0 to 1, every few milliseconds, and returns its result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Value = TypeVar("Value")
    Steps = Generator[float, None, Value]


def finish(steps: Steps[Value]) -> Value:
    """Do all the work at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast("Value", end.value)


def part(steps: Steps[Value], start: float, end: float) -> Steps[Value]:
    """The same work as one part of a longer one, whose share it takes from ``start`` to ``end``."""
    while True:
        try:
            share = next(steps)
        except StopIteration as ending:
            return cast("Value", ending.value)
        yield start + share * (end - start)
