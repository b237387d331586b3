"""The replays' IndexedDB database, as awaitable calls that raise ``BrowserError``."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import js

from ui.platform import guard

if TYPE_CHECKING:
    from typing import Any

_NAME = "mines-and-stones"
_VERSION = 1
_STORE = "replays"

_connections: list[Any] = []


class Transaction:
    """Writes that happen together or not at all. Make them all before awaiting ``commit``."""

    def __init__(self, connection: Any) -> None:
        self._transaction = guard.call(connection, "transaction", _STORE, "readwrite")
        self._store = guard.call(self._transaction, "objectStore", _STORE)

    def put(self, key: str, text: str) -> None:
        self._do("put", text, key)

    def delete(self, key: str) -> None:
        self._do("delete", key)

    def clear(self) -> None:
        self._do("clear")

    async def commit(self) -> None:
        # Left to commit itself, it would hold its lock for as long as a departed page is frozen.
        if hasattr(self._transaction, "commit"):
            guard.call(self._transaction, "commit")
        await _finished(self._transaction, "complete", "abort")

    def _do(self, method: str, *arguments: str) -> None:
        try:
            guard.call(self._store, method, *arguments)
        except guard.BrowserError:
            guard.call(self._transaction, "abort")
            raise


async def begin() -> Transaction:
    return Transaction(await _connect())


async def get(key: str) -> str | None:
    text = await _ask("get", key)
    return text if isinstance(text, str) else None


async def keys(start: str = "") -> list[str]:
    """The keys that begin with ``start``, in order."""
    found = await _ask("getAllKeys", js.IDBKeyRange.bound(start, start + "\uffff"))
    return found.join("\n").split("\n") if found.length else []


async def _ask(method: str, *arguments: Any) -> Any:
    transaction = guard.call(await _connect(), "transaction", _STORE)
    request = guard.call(guard.call(transaction, "objectStore", _STORE), method, *arguments)
    await _finished(request, "success", "error")
    return guard.read(request, "result")


async def _connect() -> Any:
    if not _connections:
        request = guard.call(guard.read(js.window, "indexedDB"), "open", _NAME, _VERSION)
        request.onupgradeneeded = lambda _: request.result.createObjectStore(_STORE)
        await _finished(request, "success", "error")
        connection = request.result
        # Let a later release upgrade the database, and reconnect if the browser closed it.
        connection.onversionchange = connection.onclose = lambda _: _disconnect()
        _connections.append(connection)
    return _connections[0]


def _disconnect() -> None:
    while _connections:
        _connections.pop().close()


async def _finished(source: Any, success: str, failure: str) -> None:
    done = asyncio.Event()
    outcomes: list[str] = []

    def on_event(event: Any) -> None:
        outcomes.append(event.type)
        done.set()

    source.addEventListener(success, on_event)
    source.addEventListener(failure, on_event)
    await done.wait()
    if outcomes[0] != success:
        error = guard.read(source, "error")
        raise guard.BrowserError(error.name if error else "AbortError", "IndexedDB refused")
