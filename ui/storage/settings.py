"""The player's settings: their defaults, and remembering them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from ui.storage.local import Local

MAX_NAME_LENGTH = 24


class Settings:
    def __init__(self, local: Local) -> None:
        self._local = local
        self._values: dict[str, object] = {}
        self._watchers: list[Callable[[str], object]] = []
        self.defaults: dict[str, object] = {"name": "", "second_name": ""}
        self.choices: dict[str, tuple[Any, ...]] = {}

    def declare(
        self, defaults: Mapping[str, object], choices: Mapping[str, tuple[Any, ...]]
    ) -> None:
        self.defaults.update(defaults)
        self.choices.update(choices)

    def load(self) -> None:
        self._values = self._local.read("settings")

    def get(self, name: str) -> Any:
        """A wrong value reads as the default."""
        default = self.defaults[name]
        value = self._values.get(name, default)
        is_wrong = type(value) is not type(default) or value not in self.choices.get(name, (value,))
        return default if is_wrong else value

    def change(self, name: str, value: object) -> None:
        if self._values.get(name, self.defaults[name]) != value:
            self._values[name] = value
            self._local.put("settings", name, value, "storage.unsaved.settings")
            for watcher in self._watchers:
                watcher(name)

    def watch(self, watcher: Callable[[str], object]) -> None:
        """Be told the name of each setting that changes. Screens have ``setting_changed``."""
        self._watchers.append(watcher)
