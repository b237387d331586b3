"""What the page can ask the thinker about a position, given as text. Cells are ``[row, col]``."""

from __future__ import annotations

import json
from dataclasses import asdict

from ..aliases import Data
from . import hints
from .advice import Advice, advise
from .position import Position
from .probability import mine_probabilities


def probabilities(position: str, mines: int) -> Data:
    """``cells``, as ``[row, col, chance]`` for each covered one, and whether they are ``exact``."""
    found = mine_probabilities(Position.parse(position, mines))
    return {"cells": [[*cell, chance] for cell, chance in found.items()], "exact": found.exact}


def hint(position: str, mines: int) -> Data:
    """The fields of a ``Hint``."""
    return as_data(hints.hint(Position.parse(position, mines)))


def advice(position: str, mines: int) -> Data:
    """The fields of an ``Advice``."""
    return as_data(advise(Position.parse(position, mines)))


def as_data(answer: hints.Hint | Advice) -> Data:
    """A hint or advice as the page receives it."""
    data: Data = json.loads(json.dumps(asdict(answer)))
    return data
