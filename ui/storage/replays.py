"""The records of finished games, within a budget.

A replay's key is ``ID|DATE|SIZE``, so that the keys alone say what to drop. IndexedDB writes
late, and the tab may close first; so a replay waits in localStorage until it has been written.
"""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from engine.record import Record
from engine.results import GAMES, ID, ascending

from ..guard import BrowserError
from . import database, history, local

if TYPE_CHECKING:
    from collections.abc import Iterable

BUDGET = 10_000_000
"""Characters of ordinary replays. Those of ranked games do not go, whatever they take."""

_WAITING = "replay:"
_CHECK_EVERY = BUDGET // 100

_unchecked = [_CHECK_EVERY]  # characters written since the budget was last looked at


def keep(record: Record, date: int) -> None:
    text = local.encode(record.to_data())
    local.keep_text(_WAITING + key_for(record.id, date, text), text, "")
    asyncio.create_task(_move_waiting())  # noqa: RUF006


async def load(identity: str) -> Record | None:
    for key in await keys(identity + "|"):
        text = await read_text(key)
        if text is None:
            continue
        try:
            return Record.from_data(local.decode("replay", text, dict))
        except ValueError as error:
            # It is left as it is: nothing writes to a replay's key twice.
            local.tell("storage.replay." + ("newer" if error.args[0] == "newer" else "damaged"))
    return None


async def keys(start: str = "") -> list[str]:
    waiting = [name[len(_WAITING) :] for name in local.names(_WAITING + start)]
    try:
        return waiting + [key for key in await database.keys(start) if key not in waiting]
    except BrowserError:
        return waiting


async def read_text(key: str) -> str | None:
    try:
        return local.read_text(_WAITING + key) or await database.get(key)
    except BrowserError:
        return None


def key_for(identity: str, date: int, text: str) -> str:
    return f"{identity}|{date}|{len(text)}"


def describe(found: Iterable[str]) -> list[tuple[int, str, int, str]]:
    """The date, id, size and key of each replay, the newest first."""
    described = []
    for key in found:
        parts = key.split("|")
        if len(parts) == 3 and parts[1].isdigit() and parts[2].isdigit():
            described.append((int(parts[1]), parts[0], int(parts[2]), key))
    return ascending(described)[::-1]


async def trim() -> None:
    """Drop the oldest ordinary replays until the rest fit the budget."""
    found = await database.keys()
    if sum(int(key[key.rfind("|") + 1 :]) for key in found if key[-1].isdigit()) <= BUDGET:
        return
    ranked = {
        row[ID]
        for game in GAMES
        for category in history.categories(game)
        for row in history.standing(game, category).ranked_rows
    }
    transaction = await database.begin()
    used = 0
    for _, identity, size, key in describe(found):
        if identity not in ranked:
            used += size
            if used > BUDGET:
                transaction.delete(key)
    await transaction.commit()


async def _move_waiting() -> None:
    try:
        transaction = await database.begin()
        texts = _waiting()
        for name, text in texts.items():
            transaction.put(name[len(_WAITING) :], text)
            _unchecked[0] += len(text)
        await transaction.commit()
    except BrowserError:
        local.tell("storage.unsaved.replay")
        # They must not use up the little room that results have.
        for name, text in _waiting().items():
            local.hold(name, text)
        return
    for name in texts:
        local.remove(name)
    await _check_budget()


def _waiting() -> dict[str, str]:
    texts = {name: local.read_text(name) for name in local.names(_WAITING)}
    return {name: text for name, text in texts.items() if text is not None}


async def _check_budget() -> None:
    if _unchecked[0] >= _CHECK_EVERY:
        _unchecked[0] = 0
        try:
            await trim()
        except BrowserError:
            _unchecked[0] = _CHECK_EVERY
