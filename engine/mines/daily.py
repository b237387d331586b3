"""The daily board and its streak. A *day* is a date as the number of days since 1970."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import Random
from .game import new_record

if TYPE_CHECKING:
    from collections.abc import Container

    from .game import MinesRecord

WIDTH, HEIGHT, MINES = 16, 16, 45


def daily_record(day: int) -> MinesRecord:
    """A no-guess game whose ``seed`` and ``start`` depend on the day alone."""
    record = new_record(WIDTH, HEIGHT, MINES, no_guess=True)
    random = Random(day)
    start = (1 + random.below(HEIGHT - 2), 1 + random.below(WIDTH - 2))
    # Not the day itself, which a seeded link could be given to see tomorrow's board.
    seed = -day
    record.origin, record.day, record.seed, record.start = "daily", day, str(seed), start
    return record


def streak(days_won: Container[int], today: int) -> int:
    """The run of days won that ends today or, while today may still be won, yesterday."""
    last = today if today in days_won else today - 1
    length = 0
    while last - length in days_won:
        length += 1
    return length
