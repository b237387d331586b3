"""The review screen's worker jobs. docs/review.md describes the answers."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, cast

from ...errors import InputError
from ...record import damaged
from ..game import Game, MinesRecord
from ..position import Position
from ..solver.analysis import analyse
from .judge import FORCED, SAFE, is_as_good_as_ours
from .walk import Click, judge_game, summarise

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...aliases import Pair, RecordData
    from ..answers import ClickData, Ending, Retry, Review, SummaryData

_CLICKS_A_SLICE = 20


def game(record: RecordData) -> Iterator[Review]:
    """Yields the ``clicks`` judged since the last slice; the last slice adds the ``summary``."""
    played = Game(MinesRecord.from_data(record))
    clicks: list[Click] = []
    fresh: list[ClickData] = []
    for click in judge_game(played.record):
        clicks.append(click)
        fresh.append(_click_data(click))
        if len(fresh) == _CLICKS_A_SLICE or click.judgement.verdict != SAFE:
            yield {"clicks": fresh}
            fresh = []
    summary = summarise(clicks, played.status == "won")
    yield {"clicks": fresh, "summary": cast("SummaryData", asdict(summary))}


def ending(record: RecordData) -> Iterator[Ending | None]:
    """Why a finished game ended as it did. Of a lost one, only the last click is judged."""
    played = Game(MinesRecord.from_data(record))
    if not played.is_over:
        raise damaged("moves")
    won = played.status == "won"
    clicks = []
    for click in judge_game(played.record, since=1 if won else len(played.record.line())):
        clicks.append(click)
        yield None
    summary, last = summarise(clicks, won), clicks[-1].judgement
    yield {
        "story": summary.story,
        "risk": last.risk,
        "best_risk": last.best_risk,
        "exact": last.exact,
        "count": summary.mistakes or summary.counts[FORCED],
    }


def attempt(position: str, mines: int, cell: Pair) -> Retry:
    """Whether opening ``cell`` is ``good``, its ``risk``, and the ``best_risk`` on the board."""
    seen = Position.parse(position, mines)
    analysis = analyse(seen)
    index = cell[0] * seen.width + cell[1]
    if not 0 <= cell[1] < seen.width or index not in analysis.covered:
        raise InputError("review.not-covered", f"the cell {cell} is not a covered cell")
    return {
        "good": is_as_good_as_ours(seen, analysis, index),
        "risk": analysis.risks[index],
        "best_risk": analysis.least_risk,
    }


def _click_data(click: Click) -> ClickData:
    fields = asdict(click)
    fields |= fields.pop("judgement") | {"mistake": click.judgement.is_mistake}
    return cast("ClickData", {name: value for name, value in fields.items() if value is not None})
