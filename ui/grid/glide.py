"""Knows whether a board, or the page, is still gliding after a flick."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import to_js

from ui.platform.dom import document

if TYPE_CHECKING:
    from ui.platform.dom import Event

_GAP_MS = 120  # a glide reports its place more often than this
_NEVER = -float(_GAP_MS)


class _Glide:
    """A glide is scrolling that goes on from a pan, after the finger has left."""

    def __init__(self) -> None:
        self._is_panning = False
        self._released_at = self._moved_at = _NEVER
        options = to_js({"capture": True, "passive": True})
        document.addEventListener("pointercancel", self._browser_took_finger, options)
        document.addEventListener("touchend", self._released, options)
        document.addEventListener("scroll", self._scrolled, options)

    def is_stopped_by(self, touch: Event) -> bool:
        was_moving = touch.timeStamp - self._moved_at < _GAP_MS
        self._released_at = self._moved_at = _NEVER
        return bool(was_moving)

    def _browser_took_finger(self, _event: Event) -> None:
        self._is_panning = True

    def _released(self, _event: Event) -> None:
        if self._is_panning:
            self._is_panning, self._released_at = False, js.performance.now()

    def _scrolled(self, event: Event) -> None:
        if event.timeStamp - max(self._released_at, self._moved_at) < _GAP_MS:
            self._moved_at = event.timeStamp


glide = _Glide()
