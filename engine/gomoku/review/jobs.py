"""The review screen's worker jobs. Their answers are the same on any device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...record import damaged
from .analysis import Analysis
from .evaluation import Evaluation, Evaluator
from .reasons import reason_for
from .turns import read_turns
from .verdicts import ALLOWED, LEAST_FAULT, MISSED, forced_result, summarise

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ...aliases import Cell, Pair, RecordData
    from ..answers import JudgedMove, Retry, Review
    from ..searcher import Searcher
    from ..state import State

NODES = (120, 70000, 280000, 1120000)
"""For each turn, by effort. The first is all that the interpreted search has time for."""

_AS_GOOD = 0.05
_MARGIN = 0.02


def game(
    searcher: Searcher, record: RecordData, effort: int = 1, nodes: int = 0
) -> Iterator[Review | None]:
    """Yields moves, not final, as more is known of them, and last the whole review."""
    turns, end = read_turns(record)
    effort = effort if searcher.compiled else 0
    analysis = Analysis(searcher, turns, end, nodes or NODES[effort])
    sent: list[JudgedMove] = []
    for has_news in analysis.run():
        if has_news:
            known, sent = sent, analysis.entries(False)
            changed = [each for at, each in enumerate(sent) if known[at : at + 1] != [each]]
            yield {"moves": changed, "progress": analysis.progress}
        else:
            yield None
    entries = analysis.entries(True)
    summary = summarise(entries, end, effort)
    for turn, entry in zip(turns, entries):
        if entry["loss"] >= LEAST_FAULT:
            line = _cells(entry["forced_line"] or entry["line"])
            entry["reason"] = reason_for(turn.before, turn.cell, entry["forced"], line)
    yield {"moves": entries, "progress": 1.0, "summary": summary}


def attempt(
    searcher: Searcher, record: RecordData, entry: JudgedMove, cell: Pair
) -> Iterator[Retry | None]:
    """Whether ``cell`` would have done, in place of the move of one of the review's entries.

    One bar divides the chances that are good from the rest, and it lies above the move played.
    """
    turns = [turn for turn in read_turns(record)[0] if turn.ply == entry["ply"]]
    if not turns:
        raise damaged("moves")
    state, played = turns[0].before, turns[0].cell
    cell = _legal(state, cell)
    most, least = [
        share if state.turn == "black" else 1 - share for share in (entry["before"], entry["after"])
    ]
    line = _cells(entry["line"])
    best = Evaluation(most, line[0] if line else None, line[1:])
    nodes = entry["nodes"] if searcher.compiled else min(entry["nodes"], 8 * NODES[0])
    bar, evaluator = max(most - _AS_GOOD, (most + least) / 2), Evaluator(searcher)
    if cell == best.move:
        tried = best
    elif cell == played:
        tried = Evaluation(least, cell, _cells(entry["reply"]))
    else:
        tried = yield from evaluator.check(state, cell, nodes)
    if played and bar <= tried.chance < most:
        # The played move was judged with hindsight. A try must also beat it as seen without.
        unaided = yield from evaluator.check(state, played, nodes)
        bar = max(bar, unaided.chance + _MARGIN)
    is_good = tried.chance >= min(bar, most)
    forced = forced_result(best, tried)
    if tried.chance == 0 and tried.reply:
        forced = ALLOWED
    elif most == 1 and not is_good:
        forced = MISSED
    yield {
        "good": is_good,
        "chance": tried.chance,
        "best_chance": most,
        "line": tried.line,
        "final": searcher.compiled,
        "forced": "win" if tried.chance == 1 else forced,
        "reason": reason_for(state, cell, ALLOWED, tried.reply) if forced == ALLOWED else None,
    }


def _cells(line: Sequence[Pair]) -> list[Cell]:
    return [(row, col) for row, col in line]


def _legal(state: State, given: Pair) -> Cell:
    cell = (given[0], given[1])
    if not state.is_empty(cell):
        raise InputError("gomoku-review.taken", f"{cell} is not an empty point")
    if state.foul_at(cell, state.turn):
        raise InputError("gomoku-review.forbidden", f"{cell} is forbidden to Black")
    return cell
