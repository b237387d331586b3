"""The player's settings: their defaults, and remembering them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.storage import store

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAX_NAME_LENGTH = 24

DEFAULTS: dict[str, Any] = {
    "theme": "system",
    "language": "auto",
    "zoom": 100,
    "sound": False,
    "name": "",
    "second_name": "",
    "long_press": 350,
    "question_marks": True,
    "click_chords": True,
    "dialog_after_loss": True,
    "first_click": "opening",
    "move_numbers": False,
    "last_game": "mines",
}

CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": ("system", "light", "dark", "classic"),
    "language": ("auto", "en", "zh"),
    "zoom": (50, 75, 100, 125, 150, 200, 300),
    "long_press": (200, 275, 350, 500, 750),
    "first_click": ("opening", "safe"),
    "last_game": ("mines", "gomoku"),
}

_values: dict[str, Any] = {}
_watchers: list[Callable[[str], object]] = []


def load() -> None:
    _values.clear()
    _values.update(store.load_settings())


def get(name: str, default: object = None) -> Any:
    """A setting; one that isn't in ``DEFAULTS`` brings its own. A wrong value reads as default."""
    fallback = DEFAULTS.get(name, default)
    value = _values.get(name, fallback)
    if type(value) is not type(fallback) or (name in CHOICES and value not in CHOICES[name]):
        return fallback
    return value


def change(name: str, value: object) -> None:
    if _values.get(name, DEFAULTS.get(name)) != value:
        _values[name] = value
        store.save_setting(name, value)
        for watcher in _watchers:
            watcher(name)


def watch(watcher: Callable[[str], object]) -> None:
    """Be told the name of each setting that changes. Screens have ``setting_changed``."""
    _watchers.append(watcher)
