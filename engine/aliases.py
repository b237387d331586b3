"""Type names shared by the engine. Import them under ``TYPE_CHECKING``.

MicroPython cannot evaluate ``tuple[int, int]``, so the page never loads this module.
"""

from typing import Any

Cell = tuple[int, int]
"""``(row, col)``, from 0 at the top left."""

Data = dict[str, Any]
"""A JSON object."""
