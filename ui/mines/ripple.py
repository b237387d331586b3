"""The wave that runs through an opening: one element, cut to the shape of the opened cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.sorting import stable_sorted
from ui.platform.dom import el, remove_later

if TYPE_CHECKING:
    from engine.aliases import Cell
    from ui.grid.view import Grid

_LASTS_MS = 600


def ripple(board: Grid, centre: Cell, opened: list[int]) -> None:
    is_upright = board.is_upright

    def point(row: float, col: float) -> str:
        return f"{row}em {col}em" if is_upright else f"{col}em {row}em"

    runs = row_runs(opened, board.width)
    # One polygon that goes back to its first corner after each run, by lines that have no area.
    corners = [
        point(*corner)
        for row, first, end in runs
        for corner in (
            (row, first),
            (row, end),
            (row + 1, end),
            (row + 1, first),
            (row, first),
            (0, 0),
        )
    ]
    y, x = centre[0] + 0.5, centre[1] + 0.5
    reach = max((abs(row + 0.5 - y) + 1) ** 2 + max(x - a, b - x) ** 2 for row, a, b in runs) ** 0.5
    left, top = point(y, x).split()
    wave = el("i", {"style": f"left:{left};top:{top};--reach:{reach:.1f}"})
    shape = el("div", {"class": "ripple", "style": f"clip-path:polygon({','.join(corners)})"}, wave)
    board.surface.append(shape)
    remove_later(shape, _LASTS_MS)


def row_runs(indices: list[int], width: int) -> list[list[int]]:
    """The cells as runs along a row: its number, the first column, and the one after the last."""
    runs: list[list[int]] = []
    for index in stable_sorted(indices):
        row, col = divmod(index, width)
        if runs and runs[-1][0] == row and runs[-1][2] == col:
            runs[-1][2] += 1
        else:
            runs.append([row, col, col + 1])
    return runs
