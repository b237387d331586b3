"""The daily board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rng import Random
from .game import new_record

if TYPE_CHECKING:
    from .game import MinesRecord

WIDTH, HEIGHT, MINES = 10, 10, 20  # ten cells that suit a finger fill a small phone's width


def daily_record(day: int) -> MinesRecord:
    """A no-guess game whose ``seed`` and ``start`` depend on the day alone."""
    record = new_record(WIDTH, HEIGHT, MINES, no_guess=True)
    random = Random(day)
    start = (1 + random.below(HEIGHT - 2), 1 + random.below(WIDTH - 2))
    # Not the day itself, which a seeded link could be given to see tomorrow's board.
    seed = -day
    record.origin, record.day, record.seed, record.start = "daily", day, str(seed), start
    return record
