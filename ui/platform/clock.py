"""Time: a stopwatch that adds up spans, because hidden tabs drop ticks."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from ui.platform.dom import Timer

if TYPE_CHECKING:
    from collections.abc import Callable

_performance = js.performance


def epoch_milliseconds() -> int:
    # Not `Date.now()`: the bridge from JavaScript cuts integers to 32 bits.
    return time.time_ns() // 1_000_000


class Stopwatch:
    """Counts milliseconds, and reports them each time a new ``tick`` of them has passed."""

    def __init__(self, on_tick: Callable[[int], object], tick: int = 100) -> None:
        self._on_tick = on_tick
        self._tick = tick
        self._timer = Timer(self._report)
        self._banked = 0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + int(_performance.now() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = _performance.now()
            self._report()

    def stop(self) -> None:
        self.reset(self.elapsed)

    def reset(self, elapsed: int = 0) -> None:
        """Stop, and show ``elapsed``."""
        self._banked, self._since = elapsed, None
        self._timer.cancel()
        self._on_tick(elapsed)

    def _report(self) -> None:
        elapsed = self.elapsed
        self._timer.start(self._tick - elapsed % self._tick)
        self._on_tick(elapsed)
