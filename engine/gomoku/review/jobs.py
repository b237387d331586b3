"""The review screen's worker jobs. docs/review.md describes the method.

With ``timed`` false only ``nodes`` limits a search, and the answers are the same on every backend.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...record import damaged
from .evaluation import Evaluator
from .turns import read_turns
from .verdicts import forced_result, judge, summarise

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...aliases import Cell, Pair, RecordData
    from ..answers import JudgedMove, Retry, Review
    from ..searcher import Searcher
    from ..state import State
    from .turns import Turn

_NODES = 400000
_FIRST_PASS_SHARE = 20
_FIRST_PASS_MS = 8
_TURN_MS = 125
_TIMED_TURNS = (40, 120)  # a shorter or a longer game gets the time of this many turns
_OVERTIME_MS = 500
_EVALUATIONS_PER_TURN = 1.6
_INTERPRETED_TIME_FACTOR = 2
_ATTEMPT_MS = 250
_AS_GOOD = 0.05


def game(
    searcher: Searcher, record: RecordData, nodes: int = _NODES, timed: bool = True
) -> Iterator[Review]:
    """Yields each move's provisional entry, then each final one, and last the whole review."""
    turns, end = read_turns(record)
    count = len(turns)
    searcher.forget()
    deadline = searcher.now() + _time_for(searcher, count) if timed else 0.0
    quick = Evaluator(searcher, nodes // _FIRST_PASS_SHARE, _FIRST_PASS_MS if timed else None)
    for done, entry in enumerate(_first_pass(quick, turns), 1):
        yield {"moves": [entry], "progress": 0.1 * done / count}

    # Backwards, so that every move is judged knowing what came of it.
    evaluator = Evaluator(searcher, nodes, None)
    evaluator.deadline = deadline + _OVERTIME_MS
    entries: list[JudgedMove] = []
    reply = None
    for left in range(count, 0, -1):
        turn = turns[left - 1]
        if timed:
            time_left = max(deadline - searcher.now(), left)
            evaluator.milliseconds = time_left / (left * _EVALUATIONS_PER_TURN)
        reply = reply or evaluator.at_position(turn.after)
        best = played = reply.before(turn.cell)
        if not turn.is_opening:
            best = evaluator.best_alternative(turn.before, turn.cell, played)
        entries.append(judge(turn, best, played, reply, True))
        reply = best if turn.follows else None
        yield {"moves": entries[-1:], "progress": 1 - 0.9 * left / count + 0.9 / count}
    entries.reverse()
    yield {"moves": entries, "progress": 1.0, "summary": summarise(entries, end)}


def attempt(
    searcher: Searcher,
    record: RecordData,
    ply: int,
    cell: Pair,
    best: Pair | None = None,
    nodes: int = _NODES,
    timed: bool = True,
) -> Retry:
    """Whether ``cell``, in place of move ``ply``, is as good as ``best``, the review's move."""
    turns = [turn for turn in read_turns(record)[0] if turn.ply == ply]
    if not turns:
        raise damaged("moves")
    state, cell = turns[0].before, _legal(turns[0].before, cell)
    factor = 1 if searcher.compiled else _INTERPRETED_TIME_FACTOR
    evaluator = Evaluator(searcher, nodes, _ATTEMPT_MS * factor if timed else None)
    tried = evaluator.at_move(state, cell)
    if best is None:
        rival = evaluator.best_alternative(state, cell, tried)
    else:
        best = _legal(state, best)
        rival = tried if best == cell else evaluator.at_move(state, best)
    forced = forced_result(rival, tried)
    # The review rejected the played move knowing what followed, which one search does not.
    is_rejected = cell == turns[0].cell and best not in (None, cell)
    return {
        "good": rival.chance - tried.chance <= _AS_GOOD and not forced and not is_rejected,
        "chance": tried.chance,
        "best_chance": max(rival.chance, tried.chance),
        "best": rival.line[0],
        "line": tried.line,
        "forced": "win" if tried.chance == 1 else forced,
    }


def _first_pass(evaluator: Evaluator, turns: list[Turn]) -> Iterator[JudgedMove]:
    reply = None
    for turn in turns:
        best = reply if reply and turn.follows else evaluator.at_position(turn.before)
        reply = evaluator.at_position(turn.after)
        played = reply.before(turn.cell)
        if played.chance >= best.chance or best.line[:1] == [turn.cell]:
            best = played
        yield judge(turn, best, played, reply, False)


def _time_for(searcher: Searcher, turns: int) -> float:
    fewest, most = _TIMED_TURNS
    factor = 1 if searcher.compiled else _INTERPRETED_TIME_FACTOR
    return min(max(turns, fewest), most) * _TURN_MS * factor


def _legal(state: State, given: Pair) -> Cell:
    cell = (given[0], given[1])
    if not state.is_empty(cell):
        raise InputError("gomoku-review.taken", f"{cell} is not an empty point")
    if state.foul_at(cell, state.turn):
        raise InputError("gomoku-review.forbidden", f"{cell} is forbidden to Black")
    return cell
