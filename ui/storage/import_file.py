"""Merges an exported file into what is stored. What is here already stands, or is bettered."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.errors import InputError
from engine.results import ID
from ui.platform import guard
from ui.storage.export_reader import no_room, read_export, replay_id
from ui.storage.local import VERSION, StorageError, encode
from ui.storage.replays import id_of, key_for

if TYPE_CHECKING:
    from typing import Any

    from engine.results import Row
    from ui.storage.export_reader import Export
    from ui.storage.formats import DocumentData
    from ui.storage.store import Store

KINDS = ("results", "replays", "games", "documents", "progress", "settings", "labels")
"""What is counted."""

_BATCH = 100  # replays between two chances for the page to paint and collect its garbage
# How far each mark of progress has come. Other entries are bookkeeping, and are not counted.
_MARKS = {"missed": 1, "won": 1, "solved": 1, "perfect": 2}


async def import_file(store: Store, file: Any) -> tuple[dict[str, int], list[str]]:
    """How much of each kind was new, and the kinds that did not fit. InputError changes nothing."""
    export = await read_export(store, file)
    added = dict.fromkeys(KINDS, 0)
    agreed: set[str] = set()
    rows = {}
    for game in store.rules:
        rows[game] = _new_rows(await store.history(game).rows(), export.rows[game], agreed)
    texts = _merged_entries(store, export, added)
    for game in store.rules:
        texts.update(store.history(game).appended(rows[game]) if rows[game] else {})
        slots = _new_slots(store, game, export)
        texts.update(slots)
        added["results"] += len(rows[game])
        added["games"] += len(slots)
    if not store.local.write_all(texts):
        raise no_room()
    for game in store.rules:
        store.history(game).recount()
        _offer_game(store, game, texts)
        for data in export.games[game]:
            if data["record"]["details"].get("helped"):  # and so is a copy that is here already
                store.games(game).note_help(data["record"]["id"])
    added["documents"], is_whole = await _add_documents(store, export.documents)
    unsaved = [] if is_whole else ["documents"]
    try:
        added["replays"] = await _add_replays(store, export.replays, agreed)
    except StorageError:
        unsaved.append("replays")
    store.on_change("results")
    store.broadcast("library")
    return added, unsaved


def _merged_entries(store: Store, export: Export, added: dict[str, int]) -> dict[str, str]:
    local = store.local
    texts = {name: text for name, text in export.quarantined.items() if not local.read_text(name)}
    for name, theirs in export.entries.items():
        kind, ours = name.partition(":")[0], local.read(name)
        is_progress = kind == "progress"
        for key, value in theirs.items():
            mark = _MARKS.get(str(value), 0)
            is_better = is_progress and mark > _MARKS.get(str(ours.get(key)), 0)
            if kind == "labels" and isinstance(ours.get(key), dict):
                value.update(ours[key])  # a star from there joins a name from here
                is_better = value != ours[key]
            if key not in ours or is_better:
                ours[key], texts[name] = value, ""
                added[kind] += bool(mark) or not is_progress
        if name in texts:
            texts[name] = encode(ours)
    return texts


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


def _new_slots(store: Store, game: str, export: Export) -> dict[str, str]:
    games = store.games(game)
    known, slots = games.listed(), {}
    for data in export.games[game]:
        slot, is_new = games.slot_for(data, known)
        if is_new and (data["ending"] or not store.history(game).contains(data["record"]["id"])):
            known.insert(0, (slot, data))
            slots[slot] = encode(data, VERSION)
    return slots


def _offer_game(store: Store, game: str, imported: dict[str, str]) -> None:
    """Go on with the latest imported game, unless this tab is in the middle of its own."""
    slots = [slot for slot, data in store.games(game).listed() if data["state"] != "idle"]
    new = [slot for slot in slots if slot in imported]
    if new and store.tab.get(game) not in slots:
        store.tab.put(game, new[0])


async def _add_documents(store: Store, documents: list[DocumentData]) -> tuple[int, bool]:
    """How many had something new, and whether all could be stored."""
    changed, is_whole = set(), True
    for document in documents:
        try:
            if await store.documents.merge(document, encode(document, VERSION)):
                changed.add(document["head"]["id"])
        except InputError:  # the copy here is damaged, and stays as it is
            is_whole = False
        except StorageError:
            return len(changed), False
    return len(changed), is_whole


async def _add_replays(store: Store, found: Any, agreed: set[str]) -> int:
    if not found.length:
        return 0
    replays = store.replays
    before = await replays.database.keys()
    kept = set(map(id_of, before + list(replays.waiting())))
    for start in range(0, found.length, _BATCH):
        batch: dict[str, str | None] = {}
        for index in range(start, min(start + _BATCH, found.length)):
            identity = replay_id(found[index])
            if identity in agreed and identity not in kept:
                kept.add(identity)
                text = guard.call(js.JSON, "stringify", found[index])
                batch[key_for(identity, text)] = text
        await replays.database.write(batch)
    await replays.trim()
    return len(set(await replays.database.keys()) - set(before))
