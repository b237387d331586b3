"""Storage for an embedded board, which leaves nothing in the browser."""

from __future__ import annotations

from ui.storage.database import IndexedDatabase
from ui.storage.local import StorageError


class MemoryArea:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, name: str) -> str | None:
        return self._texts.get(name)

    def put(self, name: str, text: str) -> bool:
        self._texts[name] = text
        return True

    def remove(self, name: str) -> None:
        self._texts.pop(name, None)

    def names(self, start: str) -> list[str]:
        return [name for name in self._texts if name.startswith(start)]


class NoDatabase(IndexedDatabase):
    """It is never opened, so what is written to it goes on waiting in the area."""

    async def _begin(self, mode: str) -> None:  # noqa: ARG002
        raise StorageError("NotAllowedError")
