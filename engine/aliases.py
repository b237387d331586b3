"""Type names shared by the engine. Import them under ``TYPE_CHECKING``.

MicroPython cannot evaluate ``tuple[int, int]``, so the page never loads this module.
"""

from collections.abc import Sequence
from typing import Any, TypedDict

Cell = tuple[int, int]
"""``(row, col)``, from 0 at the top left."""

Pair = Sequence[int]
"""A cell that may have been through JSON, which makes a list of it."""

Data = dict[str, Any]
"""A JSON object."""


class RecordData(TypedDict):
    """A record as it is stored and sent to a worker. docs/storage.md describes the fields."""

    game: str
    id: str
    settings: Data
    layout: dict[str, list[Cell]]
    details: dict[str, object]
    moves: list[list[object]]
    current: int
    tip: int
    elapsed: int
    pointer: list[tuple[int, int, int]]
