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
_OPENING_SLACK = 12
_GLANCE = 10  # a look for a forced move takes at most one part in so many of the budget
_GLANCE_DEPTH = 5
_TEMPTATIONS = 5  # moves that a level without search picks among


class Level:
    """``nodes`` 0 plays on instinct. A move that is ``slack`` worse is e times less likely.

    ``lapses`` is the share of moves made with an eye on its own stones only, so that it misses a
    three as a beginner does. ``moves`` is how many moves it scores before picking one.
    """

    def __init__(self, nodes: int, moves: int = 1, slack: int = 0, lapses: float = 0) -> None:
        self.nodes = nodes
        self.moves = moves
        self.slack = slack
        self.lapses = lapses


_LEVELS = (
    Level(0, _TEMPTATIONS, slack=130, lapses=0.55),
    Level(0, _TEMPTATIONS, slack=70, lapses=0.15),
    Level(120, 4, slack=90, lapses=0.04),
    Level(400, 3, slack=40),
    Level(1200, 2, slack=10),
    Level(4000),
    Level(25000),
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
    instincts = searcher.instincts(_TEMPTATIONS)
    if len(instincts) < 2 or any(searcher.makes_five(instincts[0][0], side) for side in COLOURS):
        yield instincts[0][0] if instincts else None
        return
    if random.fraction() < level.lapses:
        yield _pick(
            searcher.instincts(_TEMPTATIONS, careless=True) or instincts, level.slack, random
        )
        return
    if not level.nodes:
        yield _pick(instincts, level.slack, random)
        return
    count, slack = level.moves, level.slack
    if stones < _OPENING_STONES:
        count, slack = _OPENING_MOVES, max(slack, _OPENING_SLACK)
        milliseconds = milliseconds and min(milliseconds, _OPENING_MS)
    elif level.nodes == MAX_NODES:  # the other levels are quick in any case
        only = _only_defence(searcher, nodes // _GLANCE, milliseconds and milliseconds / _GLANCE)
        if only:
            yield only
            return
        nodes -= nodes // _GLANCE
        milliseconds = milliseconds and milliseconds - (searcher.now() - started)
    choices = []
    for choices in searcher.deepen(count, min(level.nodes, nodes), milliseconds):
        yield choices[0].move
    if not plies_to_five(choices[0].score):
        yield _pick([(choice.move, choice.score) for choice in choices], slack, random)


def _only_defence(searcher: Searcher, nodes: int, milliseconds: float | None) -> Cell | None:
    """The one move that does not lose by force, if a glance shows that there is only one."""
    choices = searcher.best_moves(2, nodes, milliseconds, _GLANCE_DEPTH)
    lost = [plies_to_five(choice.score) < 0 for choice in choices]
    return choices[0].move if lost == [False, True] and choices[0].depth == _GLANCE_DEPTH else None


def _pick(rated: list[tuple[Cell, int]], slack: int, random: Random) -> Cell:
    """One of some moves, best first. None is ever picked that is far worse than the best."""
    best = rated[0][1]
    odds = [math.exp((worth - best) / slack) for _, worth in rated if best - worth < 3 * slack]
    ticket = random.fraction() * sum(odds)
    for place, share in enumerate(odds):
        ticket -= share
        if ticket < 0:
            return rated[place][0]
    return rated[0][0]
