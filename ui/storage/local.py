"""This site's part of localStorage: named, versioned JSON values that are never lost quietly."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

import js

from ui.platform import guard

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

GAMES = ("mines", "gomoku")
PREFIX = "mines-and-stones:"
VERSION = 1
UPGRADES: dict[int, Callable[[str, Any], Any]] = {}
"""For each older version, what turns a value's name and data into the next version's data."""

_held: dict[str, str] = {}  # what the browser refused to store, kept while the page is open
_untouchable: set[str] = set()  # unreadable values for whose copy there was no room
_told: set[str] = set()
_is_erased = False


def _open(area: str) -> Any:
    try:
        return guard.read(js.window, area)
    except guard.BrowserError:
        return None


_local = _open("localStorage")
_session = _open("sessionStorage")


def _attempt(area: Any, method: str, *arguments: str) -> tuple[bool, Any]:
    if area is None:
        return False, None
    try:
        try:
            return True, guard.call(area, method, *arguments)
        except MemoryError:  # a value larger than MicroPython's heap, which has now grown
            return True, guard.call(area, method, *arguments)
    except guard.BrowserError:
        return False, None


def now() -> int:
    return time.time_ns() // 1_000_000  # `Date.now()` would arrive cut to 32 bits


def new_id() -> str:
    """A name that no tab or device will repeat. Later ones sort after earlier ones."""
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    number = now() * 36**5 + int(js.Math.random() * 36**5)
    text = ""
    for _ in range(14):
        number, digit = divmod(number, 36)
        text = digits[digit] + text
    return text


def tell(message: str) -> None:
    """Tell the player of trouble, once a visit: it would come again with every move."""
    if message not in _told and not _is_erased:
        _told.add(message)
        say(message)


def has_told(message: str) -> bool:
    return message in _told


def say(message: str) -> None:
    from ui.platform.language import t
    from ui.widgets.toast import toast

    toast(t(message))


def names(start: str) -> list[str]:
    """The names that begin with ``start``, in order."""
    found = {name for name in _held if name.startswith(start)}
    if _local is not None:
        # One string crosses from JavaScript much faster than many.
        keys = "\n" + js.Object.keys(_local).join("\n")
        for rest in keys.split("\n" + PREFIX + start)[1:]:
            found.add(start + rest.split("\n", 1)[0])
    return sorted(found)


def read_text(name: str) -> str | None:
    if name in _held or name in _untouchable:
        return _held.get(name)
    text: str | None = _attempt(_local, "getItem", PREFIX + name)[1]
    return text


def write_text(name: str, text: str) -> bool:
    """Store ``text``, or return False and leave what was there."""
    if name in _untouchable or not _attempt(_local, "setItem", PREFIX + name, text)[0]:
        return False
    _held.pop(name, None)
    return True


def write_all(texts: dict[str, str]) -> bool:
    """Store all of these, by name, or leave everything as it was and return False."""
    before: list[tuple[str, str | None]] = []
    held = dict(_held)
    for name in sorted(texts):
        before.append((name, _attempt(_local, "getItem", PREFIX + name)[1]))
        if not write_text(name, texts[name]):
            for written, old in reversed(before[:-1]):
                if old is None:
                    remove(written)
                else:
                    write_text(written, old)
            _held.update(held)
            return False
    return True


def keep_text(name: str, text: str, trouble: str) -> None:
    """Store ``text``, or else hold it in memory and show the message ``trouble``."""
    if write_text(name, text):
        _told.discard(trouble)
    else:
        _held[name] = text
        if trouble:
            tell(trouble)


def hold(name: str, text: str) -> None:
    """Keep a value in memory alone."""
    remove(name)
    _held[name] = text


def remove(name: str) -> None:
    _held.pop(name, None)
    if name not in _untouchable:
        _attempt(_local, "removeItem", PREFIX + name)


def discard(name: str) -> None:
    """Remove a value even if it could not be read, because the player asked."""
    _untouchable.discard(name)
    _attempt(_local, "removeItem", PREFIX + name)


def size() -> int:
    """How many characters this site stores."""
    return sum(len(PREFIX + name) + len(read_text(name) or "") for name in names(""))


def erase() -> None:
    """Remove all of this site's values, and store nothing more until the page is reloaded."""
    global _local, _is_erased
    _untouchable.clear()
    for name in names(""):
        remove(name)
    _local, _is_erased = None, True


def is_available() -> bool:
    return _local is not None


def untouchable() -> list[tuple[str, str]]:
    """The name and text of each unreadable value that had to stay where it was."""
    return [(name, _attempt(_local, "getItem", PREFIX + name)[1] or "") for name in _untouchable]


def encode(data: object) -> str:
    return '{"version":' + str(VERSION) + ',"data":' + json.dumps(data, separators=(",", ":")) + "}"


def decode(name: str, text: str | None, kind: type) -> Any:
    """The data in ``text``. If it is not of type ``kind``, ValueError says "damaged" or "newer"."""
    try:
        value = json.loads(text or "")
        version, data = value["version"], value["data"]
        while version < VERSION:
            version, data = version + 1, UPGRADES[version](name, data)
    except (ValueError, TypeError, KeyError, RuntimeError):
        raise ValueError("damaged")
    if version > VERSION:
        raise ValueError("newer")
    if not isinstance(data, kind):
        raise ValueError("damaged")
    return data


def read(name: str, kind: type) -> Any:
    """The stored data, or an empty ``kind`` if there is none or it had to be set aside."""
    text = read_text(name)
    if text is not None:
        try:
            return decode(name, text, kind)
        except ValueError as error:
            set_aside(name, error.args[0])
    return kind()


def set_aside(name: str, reason: str = "damaged") -> None:
    """Move a value, exactly as it is, to where nothing will overwrite it."""
    text = read_text(name)
    if text is None:
        return
    if not write_text(f"aside:{new_id()}:{reason}:{name}", text):
        _untouchable.add(name)
    remove(name)
    tell("storage.set-aside." + reason)


def recall(name: str) -> str:
    """What this tab alone remembers, across reloads."""
    return _attempt(_session, "getItem", PREFIX + name)[1] or ""


def remember(name: str, text: str) -> None:
    _attempt(_session, "setItem", PREFIX + name, text)
