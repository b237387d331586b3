"""Playing, pausing, stepping and scrubbing through timed steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.dom import Timer

if TYPE_CHECKING:
    from collections.abc import Callable

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)

_FRAME_MS = 16


def count_until(times: list[int], time: float) -> int:
    """How many of the rising ``times`` are no later than ``time``."""
    low, high = 0, len(times)
    while low < high:
        middle = (low + high) // 2
        if times[middle] <= time:
            low = middle + 1
        else:
            high = middle
    return low


class Playback:
    """Is at a ``step`` and a ``time``, at first the last. ``on_change`` follows any change."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._timer = Timer(self._advance)
        self._read_at = 0.0
        self.speed: float = 1
        self.is_playing = False
        self.load([0])

    def load(self, times: list[int]) -> None:
        self._times = times
        self.step = self.last = len(times) - 1
        self.time: float = times[-1]

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self.time >= self._times[-1]:
            self.step, self.time = 0, 0
        self.is_playing = True
        self._read_at = js.performance.now()
        self._timer.start(_FRAME_MS)
        self._on_change()

    def pause(self) -> None:
        if self.is_playing:
            self._pause_at(self.step, self.time)

    def go_to(self, step: int) -> None:
        step = min(max(step, 0), self.last)
        self._pause_at(step, self._times[step])

    def scrub(self, time: int) -> None:
        self._pause_at(count_until(self._times, time) - 1 if time else 0, time)

    def _pause_at(self, step: int, time: float) -> None:
        self._timer.cancel()
        self.step, self.time, self.is_playing = step, time, False
        self._on_change()

    def _advance(self) -> None:
        # By the clock, not by ticks: a busy page skips frames but keeps the game's timing.
        now = js.performance.now()
        self.time += (now - self._read_at) * self.speed
        self._read_at = now
        if self.time >= self._times[-1]:
            self.go_to(self.last)
            return
        self.step = count_until(self._times, self.time) - 1
        self._timer.start(_FRAME_MS)
        self._on_change()
