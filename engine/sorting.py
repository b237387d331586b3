"""Puts things in the same order on every interpreter."""

from __future__ import annotations

import heapq
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    Item = TypeVar("Item")


def stable_sorted(items: Iterable[Item], key: Callable[[Item], Any] | None = None) -> list[Item]:
    """MicroPython's `sorted` reorders equal items, and is quadratic on a list already in order."""
    if sys.implementation.name != "micropython":
        return sorted(items, key=key)  # type: ignore[type-var, arg-type]
    heap = [(key(item) if key else item, place, item) for place, item in enumerate(items)]
    heapq.heapify(heap)
    return [heapq.heappop(heap)[2] for _ in range(len(heap))]


def distinct(items: Iterable[Item]) -> list[Item]:
    """Each item once, where it first stands. MicroPython's `dict.fromkeys` forgets the order."""
    seen = set()
    found = []
    for item in items:
        if item not in seen:
            seen.add(item)
            found.append(item)
    return found
