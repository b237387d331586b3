"""Fingers and pens: tap, long press and pinch. Panning is the browser's own scrolling."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.grid.glide import glide
from ui.grid.intents import TOUCH
from ui.platform.dom import Timer, listen

if TYPE_CHECKING:
    from engine.aliases import Cell
    from ui.grid.view import Grid
    from ui.platform.dom import Event

_SLOP_PIXELS = 10
# Browsers follow a touch with mouse events, a click, and on Android and Windows a context menu.
_ECHO_MS = 700
_SMALLEST_PINCH, _LARGEST_PINCH = 0.25, 4.0
_BUZZ_MS = 12


class Touch:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._cell: Cell | None = None  # under the one finger, while it may still make a move
        self._start = (0.0, 0.0)
        self._is_down = False
        self._is_held = False
        self._lifted_at = -float(_ECHO_MS)
        self._long_press = Timer(self._long_press_fired)
        self._spread = 0.0
        listen(grid.element, "pointermove", self._moved)
        listen(grid.element, "pointerup", self._lifted)
        listen(grid.element, "pointercancel", self._lifted)
        listen(grid.element, "pointerleave", self._lifted)
        listen(grid.element, "touchend", _prevent_click)

    def accounts_for(self, event: Event) -> bool:
        """Whether a mouse event is only the echo of a touch."""
        return self._is_down or event.timeStamp - self._lifted_at < _ECHO_MS

    def give_way_to_mouse(self) -> None:
        self._abandon()
        self._is_down = False
        self._lifted_at = -float(_ECHO_MS)

    def finger_down(self, event: Event) -> None:
        self._abandon()
        self._is_down = True
        self._spread = 0.0
        if event.isPrimary and not glide.is_stopped_by(event):
            self._cell = self._grid.cell_at(event)
            self._start = (event.clientX, event.clientY)
            self._grid.intents.press(self._cell, False)
            delay = self._grid.intents.long_press_ms()
            if self._cell is not None and delay:
                self._long_press.start(delay)

    def _moved(self, event: Event) -> None:
        if self._cell is not None:
            x, y = self._start
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _SLOP_PIXELS:
                self._abandon()

    def _long_press_fired(self) -> None:
        # Shown now but made on release, so that a press that turns into a pan makes no move.
        self._is_held = True
        self._grid.intents.press(None, False)
        self._grid.intents.hold(self._cell)
        navigator = js.navigator
        can_buzz = hasattr(navigator, "vibrate") and hasattr(navigator, "userActivation")
        if can_buzz and navigator.userActivation.hasBeenActive:
            navigator.vibrate(_BUZZ_MS)

    def _lifted(self, event: Event) -> None:
        if not self._is_down or event.pointerType == "mouse":
            return
        cell, was_held = self._cell, self._is_held
        self._abandon()
        self._is_down = False
        self._lifted_at = event.timeStamp
        if cell is not None and event.type == "pointerup":
            intents = self._grid.intents
            (intents.secondary if was_held else intents.primary)(cell, TOUCH)

    def _abandon(self) -> None:
        self._long_press.cancel()
        if self._is_held:
            self._grid.intents.hold(None)
        elif self._cell is not None:
            self._grid.intents.press(None, False)
        self._cell, self._is_held = None, False

    def fingers_moved(self, event: Event) -> None:
        """Zoom about the point between two fingers."""
        if event.touches.length != 2:
            return
        if event.cancelable:
            event.preventDefault()
        one, two = event.touches.item(0), event.touches.item(1)
        spread = ((one.clientX - two.clientX) ** 2 + (one.clientY - two.clientY) ** 2) ** 0.5
        if self._spread and spread:
            middle = ((one.clientX + two.clientX) / 2, (one.clientY + two.clientY) / 2)
            self._zoom(spread / self._spread, *middle)
        self._spread = spread

    def _zoom(self, factor: float, x: float, y: float) -> None:
        board, surface = self._grid.element, self._grid.surface
        pinch = self._grid.viewpoint[0]
        before = surface.getBoundingClientRect()
        fits = before.width <= board.clientWidth + 1 and before.height <= board.clientHeight + 1
        least = min(pinch, 1.0) if fits else _SMALLEST_PINCH
        board.style.setProperty("--pinch", str(min(max(pinch * factor, least), _LARGEST_PINCH)))
        after = surface.getBoundingClientRect()
        scale = after.width / before.width
        board.scrollBy(
            after.left + (x - before.left) * scale - x, after.top + (y - before.top) * scale - y
        )


def _prevent_click(event: Event) -> None:
    # It would land on whatever the move has put under the finger, such as Again.
    if event.cancelable:
        event.preventDefault()
