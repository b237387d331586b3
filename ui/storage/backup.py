"""Everything that is stored, as one file; and such a file merged into what is here.

Results and replays are most of a file. They cross between JavaScript and Python a few at a time,
because MicroPython cannot be relied on for a string of megabytes.
"""

from __future__ import annotations

import asyncio
import json
from typing import TYPE_CHECKING

import js
from jsffi import to_js

from engine.errors import InputError
from engine.results import ID
from ui.platform import guard
from ui.storage import database, games, history, local, replays, store
from ui.storage.local import GAMES

if TYPE_CHECKING:
    from typing import Any

    from engine.aliases import Data
    from engine.results import Row

FORMAT = "mines-and-stones"
SIZE_LIMIT_MB = 64

_BATCH = 100  # replays between two chances for the page to paint and collect its garbage
_ID_BYTES = set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.")
_ROWS_AT_ONCE = 500
_MOST_ROWS = 100_000  # more than localStorage can hold
_SMALL_PARTS = ("settings", "progress", "games", "set_aside")


async def export_file() -> Any:
    """A Blob of JSON, with what could not be saved as well."""
    parts = js.Array.new()
    parts.push(f'{{"format":"{FORMAT}","version":{local.VERSION},"exported":{local.now()}')
    for game in GAMES:
        parts.push(',\n"results":{' if game == GAMES[0] else ",", f'"{game}":[')
        rows = await history.rows(game)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            parts.push("," if start else "", _dumps(rows[start : start + _ROWS_AT_ONCE])[1:-1])
        parts.push("]}" if game == GAMES[-1] else "]")
    data = {
        "settings": store.load_settings(),
        "progress": {name[9:]: local.read(name, dict) for name in local.names("progress:")},
        "games": {
            game: [{"saved": date, "record": one.to_data()} for date, _, one in games.saved(game)]
            for game in GAMES
        },
        "set_aside": dict(set_aside()),  # last, since reading the rest may add to it
    }
    for name in _SMALL_PARTS:
        parts.push(f',\n"{name}":', _dumps(data[name]))
    parts.push(',\n"replays":[')
    separator = "\n"
    for key in await replays.keys():
        text = await replays.read_text(key)
        if text is not None and _parse(text) is not None:
            parts.push(separator, text)
            separator = ",\n"
    parts.push("]}\n")
    return js.Blob.new(parts, to_js({"type": "application/json"}))


def set_aside() -> list[tuple[str, str]]:
    """The name, ``aside:ID:REASON:FORMER-NAME``, and text of each value that was set aside."""
    found = [(name, local.read_text(name) or "") for name in local.names("aside:")]
    return found + [("aside:0:unmoved:" + name, text) for name, text in local.untouchable()]


async def import_file(file: Any) -> dict[str, int]:
    """Merge a File, and count what was new by kind. InputError means that nothing changed."""
    if not 0 <= file.size <= SIZE_LIMIT_MB * 1_000_000:
        raise InputError("storage.import.too-big", "the file is too big", limit=SIZE_LIMIT_MB)
    whole = await _read(file)
    data = _checked(whole)
    agreed: set[str] = set()
    for game in GAMES:
        theirs = await _checked_rows(game, whole.results)
        data["results"][game] = _new_rows(await history.rows(game), theirs, agreed)
    texts, added = _merged(data)
    if not local.write_all(texts):
        raise _no_room()
    for game in GAMES:
        history.recount(game)
        _offer_game(game, [name for name in texts if name.startswith(f"game:{game}:")])
    try:
        added["replays"] = await _add_replays(whole.replays, agreed)
    except guard.BrowserError:
        added["unsaved-replays"] = 1
    store.announce()
    return added


async def reset() -> bool:
    """Erase this site's data, but not its offline copy. False if the replays had to stay."""
    local.erase()
    try:
        transaction = await database.begin()
        transaction.clear()
        await transaction.commit()
    except guard.BrowserError as error:
        return error.name == "SecurityError"  # where storage is blocked there are none
    return True


def _dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _parse(text: str) -> Any:
    try:
        return guard.call(js.JSON, "parse", text)
    except guard.BrowserError:
        return None


async def _read(file: Any) -> Any:
    """The file's JSON as a JavaScript object, whichever Unicode an editor saved it in."""
    try:
        start = js.Uint8Array.new(await file.slice(0, 200).arrayBuffer())
    except Exception:  # noqa: BLE001 - a rejected promise, whose class MicroPython keeps to itself
        raise InputError("storage.import.unreadable", "the file cannot be read")
    first, second = (start[0], start[1]) if start.length > 1 else (1, 1)
    encoding = "utf-16be" if first in (0, 0xFE) else "utf-8"
    encoding = "utf-16le" if first == 0xFF or second == 0 else encoding
    whole = await _parse_file(file, encoding, is_strict=True)
    if whole is None and _is_export(await _parse_file(file, encoding, is_strict=False)):
        raise InputError("storage.import.encoding", "the file is not in Unicode")
    if whole is None and f'"{FORMAT}"' in js.TextDecoder.new(encoding).decode(start):
        raise InputError("storage.import.cut", "the file is cut short or damaged")
    if not _is_export(whole):
        raise InputError("storage.import.foreign", "not an export of this game")
    return whole


async def _parse_file(file: Any, encoding: str, is_strict: bool) -> Any:
    # Through streams, so that the text never has to fit into MicroPython's heap.
    text = file.stream().pipeThrough(
        js.TextDecoderStream.new(encoding, to_js({"fatal": is_strict}))
    )
    try:
        return await js.Response.new(text.pipeThrough(js.TextEncoderStream.new())).json()
    except Exception:  # noqa: BLE001
        return None


def _is_export(whole: Any) -> bool:
    return whole is not None and bool(guard.read(whole, "format") == FORMAT)


def _damaged(part: str) -> InputError:
    return InputError("storage.import.damaged", f"the file's {part} is damaged", part=part)


def _no_room() -> InputError:
    return InputError("storage.import.no-room", "storage is full or blocked")


def _to_python(value: Any, part: str) -> Any:
    # A first MemoryError makes the heap grow.
    for _ in range(4):
        try:
            return json.loads(guard.call(js.JSON, "stringify", value))
        except (guard.BrowserError, ValueError):
            raise _damaged(part)
        except MemoryError:
            pass
    raise _no_room()


def _checked(whole: Any) -> Data:
    """The small parts as Python data of the right shape."""
    version = guard.read(whole, "version")
    if type(version) is not int or version < 1:
        raise _damaged("version")
    if version > local.VERSION:
        raise InputError("storage.import.newer", "the file is from a newer version")
    data: Data = {"results": {}}
    for part in _SMALL_PARTS:
        data[part] = _to_python(guard.read(whole, part), part)
        if not isinstance(data[part], dict):
            raise _damaged(part)
    if not all(
        isinstance(one, dict) and "\n" not in name for name, one in data["progress"].items()
    ):
        raise _damaged("progress")
    for name, text in data["set_aside"].items():
        if not (name.startswith("aside:") and name.count(":") > 2 and isinstance(text, str)):
            raise _damaged("set_aside")
    for game in GAMES:
        results = guard.read(whole, "results")
        if results is None or not js.Array.isArray(guard.read(results, game)):
            raise _damaged("results." + game)
        _check_games(game, data["games"].get(game))
    found = guard.read(whole, "replays")
    # A replay's moves are checked when it is opened.
    if not js.Array.isArray(found) or not all(_replay_id(found[at]) for at in range(found.length)):
        raise _damaged("replays")
    return data


async def _checked_rows(game: str, results: Any) -> list[Row]:
    found, part = guard.read(results, game), "results." + game
    if found.length > _MOST_ROWS:
        raise _no_room()
    rows = []
    for start in range(0, found.length, _ROWS_AT_ONCE):
        batch = _to_python(found.slice(start, start + _ROWS_AT_ONCE), part)
        identities = [row[ID] for row in history.schema(game).well_formed(batch) if row[ID]]
        if len(identities) != len(batch) or not set("".join(identities).encode()) <= _ID_BYTES:
            raise _damaged(part)
        rows += batch
        await asyncio.sleep(0.001)
    return rows


def _check_games(game: str, slots: Any) -> None:
    if not isinstance(slots, list) or not all(isinstance(slot, dict) for slot in slots):
        raise _damaged("games." + game)
    for slot in slots:
        try:
            games.from_data(game, slot)
        except ValueError:
            raise _damaged("games." + game)


def _merged(data: Data) -> tuple[dict[str, str], dict[str, int]]:
    """The values to write, by name, and how much is new. What is here already stands."""
    texts: dict[str, str] = {}
    added = {"results": 0, "games": 0, "progress": 0, "replays": 0, "unsaved-replays": 0}
    added["settings"] = _fill("settings", data["settings"], texts)
    for name, progress in data["progress"].items():
        added["progress"] += _fill("progress:" + name, progress, texts)
    for name, text in data["set_aside"].items():
        if local.read_text(name) is None:
            texts[name] = text
    for game in GAMES:
        rows = data["results"][game]
        if rows:
            texts.update(history.appended(game, rows))
        slots = _new_slots(game, data["games"][game])
        texts.update(slots)
        added["results"] += len(rows)
        added["games"] += len(slots)
    return texts, added


def _fill(name: str, theirs: Data, texts: dict[str, str]) -> int:
    ours = local.read(name, dict)
    new = {key: value for key, value in theirs.items() if key not in ours}
    if new:
        ours.update(new)
        texts[name] = local.encode(ours)
    return len(new)


def _new_rows(ours: list[Row], theirs: list[Row], agreed: set[str]) -> list[Row]:
    """Their other results. ``agreed`` gains the ids of all but games that ended otherwise here."""
    known = {row[ID]: row for row in ours}
    new = []
    for row in theirs:
        if row[ID] not in known:
            known[row[ID]] = row
            new.append(row)
        if known[row[ID]] == row:
            agreed.add(row[ID])
    return new


def _new_slots(game: str, theirs: list[Data]) -> dict[str, str]:
    ours = games.saved(game)
    lengths: dict[str, int] = {}
    for _, _, record in ours:
        lengths[record.id] = max(lengths.get(record.id, 0), len(record.moves))
    slots: dict[str, str] = {}
    for slot in theirs:
        record = games.from_data(game, slot)[1]
        is_new = len(record.moves) > lengths.get(record.id, -1)
        is_new = is_new and not history.contains(game, record.id)
        if is_new and games.is_unfinished(record) and len(ours) + len(slots) < games.SLOT_LIMIT:
            lengths[record.id] = len(record.moves)
            slots[games.new_slot(game)] = local.encode(slot)
    return slots


def _offer_game(game: str, imported: list[str]) -> None:
    """Go on with the latest imported game, unless this tab is in the middle of its own."""
    found = games.saved(game) if imported else []
    own = games.own_slot(game)
    if found and not any(name == own and games.is_unfinished(one) for _, name, one in found):
        games.choose(game, next(name for _, name, _ in found if name in imported))


async def _add_replays(found: Any, agreed: set[str]) -> int:
    if not found.length:
        return 0
    before = await replays.keys()
    kept = set(map(replays.id_of, before))
    for start in range(0, found.length, _BATCH):
        transaction = await database.begin()
        for index in range(start, min(start + _BATCH, found.length)):
            identity = _replay_id(found[index])
            if identity in agreed and identity not in kept:
                kept.add(identity)
                text = guard.call(js.JSON, "stringify", found[index])
                transaction.put(replays.key_for(identity, text), text)
        await transaction.commit()
    await replays.trim()
    return len(set(await replays.keys()) - set(before))


def _replay_id(replay: Any) -> str:
    try:
        identity = guard.read(guard.read(replay, "data"), "id")
    except guard.BrowserError:
        return ""
    return identity if isinstance(identity, str) else ""
