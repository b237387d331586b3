"""The keyboard on a board, after the WAI-ARIA grid pattern."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.grid.intents import KEY
from ui.platform.dom import listen

if TYPE_CHECKING:
    from engine.aliases import Cell
    from ui.grid.view import Grid
    from ui.platform.dom import Event

_PAGE = 5
_FAR = 1000
_STEPS = {
    "ArrowUp": (-1, 0),
    "ArrowDown": (1, 0),
    "ArrowLeft": (0, -1),
    "ArrowRight": (0, 1),
    "PageUp": (-_PAGE, 0),
    "PageDown": (_PAGE, 0),
    "Home": (0, -_FAR),
    "End": (0, _FAR),
}


class Keyboard:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        listen(grid.rows, "keydown", self._key_down)

    def _key_down(self, event: Event) -> None:
        cell, key = self._grid.cell_at(event), event.key
        if cell is None or event.altKey:
            return
        with_control = event.ctrlKey or event.metaKey
        if with_control and key not in ("Home", "End"):
            return
        if key in _STEPS:
            down, across = _STEPS[key]
            self._move(cell, across if with_control else down, across)
        elif key not in ("Enter", " ", "f", "F"):
            return
        elif not event.repeat:
            intents = self._grid.intents
            (intents.secondary if key in "fF" else intents.primary)(cell, KEY)
        event.preventDefault()

    def _move(self, cell: Cell, down: int, across: int) -> None:
        grid = self._grid
        if grid.is_upright:
            down, across = across, down
        row = min(max(cell[0] + down, 0), grid.height - 1)
        col = min(max(cell[1] + across, 0), grid.width - 1)
        grid.focus((row, col))
