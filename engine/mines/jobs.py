"""Worker jobs about a position, which is given as text."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, cast

from . import hints
from .advice import advise
from .position import Position
from .probability import mine_probabilities

if TYPE_CHECKING:
    from .answers import AdviceData, HintData, Odds


def probabilities(position: str, mines: int) -> Odds:
    found = mine_probabilities(Position.parse(position, mines))
    cells = [[*cell, chance] for cell, chance in found.items()]
    return cast("Odds", {"cells": cells, "exact": found.exact})


def hint(position: str, mines: int) -> HintData:
    return as_data(hints.hint(Position.parse(position, mines)))


def advice(position: str, mines: int) -> AdviceData:
    return cast(
        "AdviceData", json.loads(json.dumps(asdict(advise(Position.parse(position, mines)))))
    )


def as_data(found: hints.Hint) -> HintData:
    """A hint as the page receives it."""
    return cast("HintData", json.loads(json.dumps(asdict(found))))
