"""What the review screen asks the thinker. docs/review.md describes the answers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict

from ...aliases import Data
from ...errors import InputError
from ...record import Record
from ..game import Game
from ..position import Position
from ..solver.analysis import analyse
from .judge import SAFE, is_as_good_as_ours
from .walk import Click, judge_game, summarise

_CLICKS_A_SLICE = 20


def game(record: Data) -> Iterator[Data]:
    """Yields the ``clicks`` judged since the last slice; the last slice adds the ``summary``."""
    played = Game(Record.from_data(record))
    clicks: list[Click] = []
    fresh: list[Data] = []
    for click in judge_game(played.record):
        clicks.append(click)
        fresh.append(_click_data(click))
        if len(fresh) == _CLICKS_A_SLICE or click.judgement.verdict != SAFE:
            yield {"clicks": fresh}
            fresh = []
    yield {"clicks": fresh, "summary": asdict(summarise(clicks, played.status == "won"))}


def attempt(position: str, mines: int, cell: list[int]) -> Data:
    """Whether opening ``cell`` is ``good``, its ``risk``, and the ``best_risk`` on the board."""
    seen = Position.parse(position, mines)
    analysis = analyse(seen)
    index = cell[0] * seen.width + cell[1]
    if not 0 <= cell[1] < seen.width or index not in analysis.risks:
        raise InputError("review.not-covered", f"the cell {cell} is not a covered cell")
    return {
        "good": is_as_good_as_ours(seen, analysis, index),
        "risk": analysis.risks[index],
        "best_risk": min(analysis.risks.values()),
    }


def _click_data(click: Click) -> Data:
    """One flat object, which leaves out what does not apply."""
    fields = asdict(click)
    fields |= fields.pop("judgement") | {"mistake": click.judgement.is_mistake}
    return {name: value for name, value in fields.items() if value is not None}
