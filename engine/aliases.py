"""Type names shared by the engine. Import them under ``TYPE_CHECKING``.

MicroPython cannot evaluate ``tuple[int, int]``, so the page never loads this module.
"""

from collections.abc import Sequence
from typing import Any

Cell = tuple[int, int]
"""``(row, col)``, from 0 at the top left."""

Pair = Sequence[int]
"""A cell that may have been through JSON, which makes a list of it."""

Data = dict[str, Any]
"""A JSON object."""
