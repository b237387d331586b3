"""What the search's scores mean. A score is always that of the side to move."""

from __future__ import annotations

import math

from .rules import FREESTYLE
from .search.terms import DECIDED, WIN
from .weights.scales import SCORE_PER_LOGIT


def plies_to_five(score: int) -> int:
    """Moves by both sides up to a five: positive if ours, negative if theirs, 0 if undecided."""
    if abs(score) < DECIDED:
        return 0
    return WIN - score if score > 0 else -WIN - score


def win_chance(score: int, rule: str = FREESTYLE) -> float:
    """The share of the point to expect, a draw being half, as fitted to self-play games."""
    if abs(score) >= DECIDED:
        return 1.0 if score > 0 else 0.0
    return min(max(1 / (1 + math.exp(-score / SCORE_PER_LOGIT[rule])), 0.01), 0.99)
