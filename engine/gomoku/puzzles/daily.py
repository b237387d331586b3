"""The daily puzzle."""

from __future__ import annotations

from ...rng import Random

# Fixed counts, so that a day keeps its puzzle when a group grows.
_POOL = (
    ("double-threat", 28),
    ("which-end", 20),
    ("fours", 26),
    ("threats", 30),
    ("hidden-threat", 16),
)


def daily_puzzle(day: int) -> tuple[str, int]:
    """Its group, and its number there. None returns before all the others have had their day."""
    puzzles = [(group, number + 1) for group, count in _POOL for number in range(count)]
    Random(0).shuffle(puzzles)
    return puzzles[day % len(puzzles)]
