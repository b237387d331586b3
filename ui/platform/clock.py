"""Time, chance and background work, for code that must also run without a browser."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from ui.platform import guard
from ui.platform.dom import Timer

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

_performance = js.performance


def epoch_milliseconds() -> int:
    # Not `Date.now()`: the bridge from JavaScript cuts integers to 32 bits.
    return time.time_ns() // 1_000_000


class Clock:
    def now(self) -> float:
        return float(_performance.now())

    def date(self) -> int:
        return epoch_milliseconds()

    def day(self) -> int:
        minutes = epoch_milliseconds() // 60_000 - int(js.Date.new().getTimezoneOffset())
        return minutes // (24 * 60)

    def random(self) -> float:
        return float(js.Math.random())

    def timer(self, callback: Callable[[], object]) -> Timer:
        return Timer(callback)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        guard.spawn(work)
