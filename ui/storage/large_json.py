"""Reads large JSON in pieces. MicroPython's parser is quadratic in the length of a string."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ui.platform import guard

if TYPE_CHECKING:
    from typing import Any

_PIECE = 50_000  # characters
_DEEPEST = 30


def loads(text: str) -> Any:
    """Raises ValueError for what is not JSON."""
    try:
        return from_browser(guard.call(js.JSON, "parse", text))
    except guard.BrowserError as error:
        raise ValueError(str(error))


def from_browser(value: Any, depth: int = 0) -> Any:
    """What the browser has parsed, as Python's values. BrowserError if it is nested too deep."""
    if isinstance(value, str):
        return value
    text = guard.call(js.JSON, "stringify", value)
    if len(text) <= _PIECE or depth > _DEEPEST:
        return json.loads(text)
    if not js.Array.isArray(value):
        keys = json.loads(js.JSON.stringify(js.Object.keys(value)))
        return {key: _entry(value, key, depth) for key in keys}
    if value.length == 1:
        return [_entry(value, "0", depth)]
    items, step = [], max(1, value.length // (2 + len(text) // _PIECE))
    for start in range(0, value.length, step):
        items += from_browser(value.slice(start, start + step), depth + 1)
    return items


def _entry(parent: Any, key: str, depth: int) -> Any:
    value = guard.read(parent, key)
    if type(value) is int:  # the bridge has cut it to 32 bits
        return json.loads(js.JSON.stringify(parent, js.Array.of(key)))[key]
    return from_browser(value, depth + 1)
