"""The path of the player's mouse, drawn over the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import svg
from ui.review.playback import count_until

if TYPE_CHECKING:
    from ui.grid.view import Grid

_MAX_POINTS = 120


class PointerTrail:
    def __init__(self, board: Grid) -> None:
        self._board = board
        self._line = svg("polyline", {})
        self._head = svg("circle", {"r": 16})
        self._element = svg(
            "svg", {"class": "pointer-trail", "aria-hidden": "true"}, self._line, self._head
        )
        self.load([])

    def load(self, path: list[tuple[int, int, int]]) -> None:
        """``path`` is a record's: milliseconds, then x and y in hundredths of a cell."""
        self._path = path
        self._times = [point[0] for point in path]
        if path:
            self._board.surface.append(self._element)
        else:
            self._element.remove()

    def show(self, time: int, since: int) -> None:
        if not self._path:
            return
        board = self._board
        end = max(count_until(self._times, time), 1)
        start = max(min(count_until(self._times, since), end) - 1, 0)
        # Thinned from the head backwards, so that the head is always there.
        stride = (end - start) // _MAX_POINTS + 1
        points = [self._path[at][1:] for at in range(end - 1, start - 1, -stride)]
        width, height = board.width * 100, board.height * 100
        if board.is_upright:
            width, height, points = height, width, [(y, x) for x, y in points]
        self._element.setAttribute("viewBox", f"0 0 {width} {height}")
        self._line.setAttribute("points", " ".join([f"{x},{y}" for x, y in points]))
        self._head.setAttribute("cx", points[0][0])
        self._head.setAttribute("cy", points[0][1])
