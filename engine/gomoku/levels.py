"""The eight levels: how each chooses its move.

Strength is set in nodes, so a level plays alike on every device that is quick enough; time is only
a ceiling. No level misses a five, its own or the other side's.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..errors import InputError
from .rules import COLOURS, LEVELS
from .scores import plies_to_five
from .searcher import MAX_NODES

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..aliases import Cell
    from ..rng import Random
    from .searcher import Searcher

THINKING_MS = 2000
_OPENING_STONES = 4  # before this many, every level picks among near-equal moves
_OPENING_MS = 700
_OPENING_MOVES = 5
_OPENING_TEMPERATURE = 12
_CHECK_SHARE = 10  # the check for a single defence takes at most one part in so many of the budget
_CHECK_DEPTH = 5
_UNSEARCHED_MOVES = 5  # moves that a level without search picks among


class Level:
    """With ``nodes`` 0 it does not search. A move ``temperature`` worse is e times less likely.

    ``blind_rate`` is the share of moves on which it ignores the opponent, so that it misses a
    three as a beginner does. ``moves`` is how many moves it scores before picking one.
    """

    def __init__(
        self, nodes: int, moves: int = 1, temperature: int = 0, blind_rate: float = 0
    ) -> None:
        self.nodes = nodes
        self.moves = moves
        self.temperature = temperature
        self.blind_rate = blind_rate


_LEVELS = (
    Level(0, _UNSEARCHED_MOVES, temperature=130, blind_rate=0.55),
    Level(0, _UNSEARCHED_MOVES, temperature=75, blind_rate=0.17),
    Level(85, 4, temperature=100, blind_rate=0.05),
    Level(220, 3, temperature=45),
    Level(550, 2, temperature=12),
    Level(1700),
    Level(10000),
    Level(MAX_NODES),
)


def level_numbered(number: int) -> Level:
    """Level 1 to 8; an InputError for any other."""
    if number not in range(1, LEVELS + 1):
        message = f"the level must be from 1 to {LEVELS}"
        raise InputError("gomoku.range.opponent", message, low=1, high=LEVELS)
    return _LEVELS[number - 1]


def choose_move(
    searcher: Searcher,
    stones: int,
    level: Level,
    random: Random,
    milliseconds: float | None = THINKING_MS,
    nodes: int = MAX_NODES,
) -> Iterator[Cell | None]:
    """Think about the searcher's position, which has so many ``stones``, in short slices.

    The last value is the move, or None if there is no legal one.
    """
    started = searcher.now() if milliseconds else 0
    rated = searcher.top_priors(_UNSEARCHED_MOVES)
    if len(rated) < 2 or any(searcher.makes_five(rated[0][0], side) for side in COLOURS):
        yield rated[0][0] if rated else None
        return
    if random.fraction() < level.blind_rate:
        attacks = searcher.top_priors(_UNSEARCHED_MOVES, attack_only=True)
        yield _pick(attacks or rated, level.temperature, random)
        return
    if not level.nodes:
        yield _pick(rated, level.temperature, random)
        return
    count, temperature = level.moves, level.temperature
    if stones < _OPENING_STONES:
        count, temperature = _OPENING_MOVES, max(temperature, _OPENING_TEMPERATURE)
        milliseconds = milliseconds and min(milliseconds, _OPENING_MS)
    elif level.nodes == MAX_NODES:  # the other levels are quick in any case
        check_ms = milliseconds and milliseconds / _CHECK_SHARE
        only = _only_defence(searcher, nodes // _CHECK_SHARE, check_ms)
        if only:
            yield only
            return
        nodes -= nodes // _CHECK_SHARE
        milliseconds = milliseconds and milliseconds - (searcher.now() - started)
    choices = []
    for choices in searcher.deepen(count, min(level.nodes, nodes), milliseconds):
        yield choices[0].move
    if not plies_to_five(choices[0].score):
        # Among near-equal openings, one score from a search cut short would always be picked.
        is_opening = stones < _OPENING_STONES
        rated = [(each.move, each.steady if is_opening else each.score) for each in choices]
        yield _pick(rated, temperature, random)


def _only_defence(searcher: Searcher, nodes: int, milliseconds: float | None) -> Cell | None:
    """The one move that does not lose by force, if a shallow search finds only one."""
    choices = searcher.best_moves(2, nodes, milliseconds, _CHECK_DEPTH)
    lost = [plies_to_five(choice.score) < 0 for choice in choices]
    return choices[0].move if lost == [False, True] and choices[0].depth == _CHECK_DEPTH else None


def _pick(rated: list[tuple[Cell, int]], temperature: int, random: Random) -> Cell:
    """A softmax pick among moves, leaving out any far worse than the best."""
    if not temperature:
        return rated[0][0]
    best = max([score for _, score in rated])
    rated = [each for each in rated if best - each[1] < 3 * temperature]
    odds = [math.exp((score - best) / temperature) for _, score in rated]
    drawn = random.fraction() * sum(odds)
    for place, share in enumerate(odds):
        drawn -= share
        if drawn < 0:
            return rated[place][0]
    return rated[0][0]
