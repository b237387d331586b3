"""What the review screen asks. docs/review.md describes the method.

With ``timed`` false only ``nodes`` limits a look, and the answers are the same on every backend.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...record import damaged
from .outlook import Looker
from .turns import read_turns
from .verdicts import forced_result, judge, summarise

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...aliases import Cell, Data
    from ..searcher import Searcher
    from ..state import State
    from .turns import Turn

_NODES = 400000
_GLANCE_SHARE = 20
_GLANCE_MS = 8
_TURN_MS = 125
_TIMED_TURNS = (40, 120)  # a shorter or a longer game gets the time of this many turns
_OVERTIME_MS = 500
_LOOKS_PER_TURN = 1.6
_INTERPRETED_PATIENCE = 2
_ATTEMPT_MS = 250
_AS_GOOD = 0.05


def game(
    searcher: Searcher, record: Data, nodes: int = _NODES, timed: bool = True
) -> Iterator[Data]:
    """Yields each move's entry at a glance, then each one for good, and last the whole review."""
    turns, end = read_turns(record)
    count = len(turns)
    searcher.forget()
    deadline = searcher.now() + _time_for(searcher, count) if timed else 0.0
    glance = Looker(searcher, nodes // _GLANCE_SHARE, _GLANCE_MS if timed else None)
    for done, entry in enumerate(_glance_forward(glance, turns), 1):
        yield {"moves": [entry], "progress": 0.1 * done / count}

    # Backwards, so that every move is judged knowing what came of it.
    looker = Looker(searcher, nodes, None)
    looker.deadline = deadline + _OVERTIME_MS
    entries: list[Data] = []
    reply = None
    for left in range(count, 0, -1):
        turn = turns[left - 1]
        if timed:
            looker.milliseconds = max(deadline - searcher.now(), left) / (left * _LOOKS_PER_TURN)
        reply = reply or looker.at_position(turn.after)
        best = played = reply.before(turn.cell)
        if not turn.is_opening:
            best = looker.for_better(turn.before, turn.cell, played)
        entries.append(judge(turn, best, played, reply, True))
        reply = best if turn.follows else None
        yield {"moves": entries[-1:], "progress": 1 - 0.9 * left / count + 0.9 / count}
    entries.reverse()
    yield {"moves": entries, "progress": 1.0, "summary": summarise(entries, end)}


def attempt(
    searcher: Searcher,
    record: Data,
    ply: int,
    cell: Cell,
    best: Cell | None = None,
    nodes: int = _NODES,
    timed: bool = True,
) -> Data:
    """Whether ``cell``, in place of move ``ply``, is as good as ``best``, the review's move."""
    turns = [turn for turn in read_turns(record)[0] if turn.ply == ply]
    if not turns:
        raise damaged("moves")
    state, cell = turns[0].before, _legal(turns[0].before, cell)
    patience = 1 if searcher.compiled else _INTERPRETED_PATIENCE
    looker = Looker(searcher, nodes, _ATTEMPT_MS * patience if timed else None)
    tried = looker.at_move(state, cell)
    if best is None:
        rival = looker.for_better(state, cell, tried)
    else:
        best = _legal(state, best)
        rival = tried if best == cell else looker.at_move(state, best)
    forced = forced_result(rival, tried)
    # The review condemned the played move with hindsight, which one look from here lacks.
    is_condemned = cell == turns[0].cell and best not in (None, cell)
    return {
        "good": rival.chance - tried.chance <= _AS_GOOD and not forced and not is_condemned,
        "chance": tried.chance,
        "best_chance": max(rival.chance, tried.chance),
        "best": rival.line[0],
        "line": tried.line,
        "forced": "win" if tried.chance == 1 else forced,
    }


def _glance_forward(looker: Looker, turns: list[Turn]) -> Iterator[Data]:
    reply = None
    for turn in turns:
        best = reply if reply and turn.follows else looker.at_position(turn.before)
        reply = looker.at_position(turn.after)
        played = reply.before(turn.cell)
        if played.chance >= best.chance or best.line[:1] == [turn.cell]:
            best = played
        yield judge(turn, best, played, reply, False)


def _time_for(searcher: Searcher, turns: int) -> float:
    fewest, most = _TIMED_TURNS
    patience = 1 if searcher.compiled else _INTERPRETED_PATIENCE
    return min(max(turns, fewest), most) * _TURN_MS * patience


def _legal(state: State, given: Cell) -> Cell:
    cell = (given[0], given[1])
    if not state.is_empty(cell):
        raise InputError("gomoku-review.taken", f"{cell} is not an empty point")
    if state.foul_at(cell, state.turn):
        raise InputError("gomoku-review.forbidden", f"{cell} is forbidden to Black")
    return cell
