"""The records of finished games, within a budget.

A replay's key is ``ID|SIZE``. Ids sort by age, so the keys alone say what to drop.
IndexedDB writes late and the tab may close first, so until then a replay waits in localStorage.
"""

from __future__ import annotations

import asyncio

from engine.record import Record
from engine.results import ID
from ui.platform.guard import BrowserError
from ui.storage import database, history, local
from ui.storage.local import GAMES

BUDGET = 10_000_000
"""Characters of replays. Those of games in a ranking stay, even past it."""

_WAITING = "replay:"
_CHECK_EVERY = BUDGET // 100

_unchecked = [_CHECK_EVERY]  # characters written since the budget was last looked at


def keep(record: Record) -> None:
    text = local.encode(record.to_data())
    local.keep_text(_WAITING + key_for(record.id, text), text, "")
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


def key_for(identity: str, text: str) -> str:
    return f"{identity}|{len(text)}"


def id_of(key: str) -> str:
    return key[: key.find("|")]


def size_of(found: list[str]) -> int:
    """How many characters the replays with these keys take."""
    return sum(map(int, filter(str.isdigit, "|".join(found).split("|")[1::2])))


async def trim() -> None:
    """Drop the oldest ordinary replays until the rest fit the budget."""
    found = await database.keys()
    excess = size_of(found) - BUDGET
    if excess <= 0:
        return
    ranked = {
        row[ID]
        for game in GAMES
        for category in history.categories(game)
        for row in history.standing(game, category).ranked_rows
    }
    transaction = await database.begin()
    for key in found[:-1]:  # the latest stays, even if ranked games fill the budget
        if excess <= 0:
            break
        if id_of(key) not in ranked:
            transaction.delete(key)
            excess -= size_of([key])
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
        if not local.has_told("storage.unsaved.result"):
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
