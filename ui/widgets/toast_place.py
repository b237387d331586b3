"""Keeps the toasts off the controls, and off the board and the panels where there is room."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.dom import document, listen, root
from ui.widgets.free_spot import free_spot

if TYPE_CHECKING:
    from ui.platform.dom import Element
    from ui.widgets.free_spot import Obstacle

_GAP = 3
_COSTS = (
    ("a, button, input, select, textarea, summary", 200),
    (".hud, .notices, .header, .places", 10),
    (".board", 2),
)


class ToastPlace:
    def __init__(self, toasts: Element) -> None:
        self._toasts = toasts
        # It reports between layout and paint, so a toast is never seen in the wrong place.
        self._observer = js.ResizeObserver.new(lambda *_: self._place())
        listen(document, "scrollend", lambda _event: self.update())

    def update(self) -> None:
        """Place them in the next frame, and again as the page changes its size."""
        self._observer.disconnect()
        if self._toasts.childElementCount:
            self._observer.observe(self._toasts)
            self._observer.observe(document.body)

    def _place(self) -> None:
        toasts, screen = self._toasts, (root.clientWidth, js.window.innerHeight)
        obstacles: list[Obstacle] = []
        for selector, cost in _COSTS:
            found = toasts.parentNode.querySelectorAll(f":is({selector}):not(.toast *)")
            for index in range(found.length):
                box = found.item(index).getBoundingClientRect()
                if box.top < screen[1] and box.bottom > 0:
                    left, top, right, bottom = map(int, (box.left, box.top, box.right, box.bottom))
                    obstacles.append((left - _GAP, top - _GAP, right + _GAP, bottom + _GAP, cost))
        x, y = free_spot((toasts.offsetWidth, toasts.offsetHeight), screen, obstacles)
        toasts.setAttribute("style", f"left:{x}px;top:{y}px")
