"""Merges an exported file into what is stored. What is here already stands, or is bettered."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

import js

from engine.errors import InputError
from engine.results import ID
from ui.platform import guard
from ui.storage.export_file import replay_id
from ui.storage.export_reader import no_room, read_export
from ui.storage.local import VERSION, StorageError, encode
from ui.storage.replays import id_of, key_for

if TYPE_CHECKING:
    from typing import Any

    from engine.results import Row
    from ui.storage.export_reader import Export
    from ui.storage.formats import DocumentData, Label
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
    texts.update(_merged_labels(store, export, rows, added))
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
    added["documents"], is_whole = await _add_documents(store, export.documents, agreed)
    unsaved = [] if is_whole else ["documents"]
    try:
        added["replays"] = await _add_replays(store, export, agreed)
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
            if key not in ours or is_better:
                ours[key], texts[name] = value, ""
                added[kind] += bool(mark) or not is_progress
        if name in texts:
            texts[name] = encode(ours)
    return texts


def _merged_labels(
    store: Store, export: Export, new_rows: dict[str, list[Row]], added: dict[str, int]
) -> dict[str, str]:
    """A star from there joins a name from here. A deletion there hides no game that was here."""
    texts = {}
    for game, rows in new_rows.items():
        labels, theirs = store.labels(game), export.labels.get(game, {})
        before = dict(labels)
        for identity, label in theirs.items():
            ours = labels.get(identity, {})
            new = {part: label[part] for part in label if part != "deleted" and part not in ours}
            if new:
                labels[identity] = cast("Label", dict(new, **ours))
                added["labels"] += 1
        deleted = {identity for identity in theirs if theirs[identity].get("deleted")}
        for row in rows if deleted else ():
            if row[ID] in deleted:
                labels[row[ID]] = {"deleted": True}
        if labels != before:
            texts["labels:" + game] = encode(labels)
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


async def _add_documents(
    store: Store, documents: list[DocumentData], agreed: set[str]
) -> tuple[int, bool]:
    """How many studies and files had something new, and whether all could be stored."""
    changed, is_whole = set(), True
    for document in documents:
        identity, is_replay = document["head"]["id"], document["head"]["kind"] == "starred"
        if is_replay and identity not in agreed:
            continue
        try:
            if await store.documents.merge(document, encode(document, VERSION)) and not is_replay:
                changed.add(identity)
        except InputError:  # the copy here is damaged, and stays as it is
            is_whole = False
        except StorageError:
            return len(changed), False
    return len(changed), is_whole


async def _add_replays(store: Store, export: Export, agreed: set[str]) -> int:
    replays, found = store.replays, export.replays
    if not (found.length or any(export.labels.values())):
        return 0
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
    for game, labels in export.labels.items():
        await _keep_starred(store, game, [one for one in labels if labels[one].get("starred")])
    await replays.trim()
    new = set(map(id_of, set(await replays.database.keys()) - set(before)))
    for game in store.rules:
        for identity, label in store.labels(game).items():
            if label.get("deleted") and identity in new:  # it is back, as a deleted study would be
                store.set_label(game, identity, {"deleted": False})
    return len(new)


async def _keep_starred(store: Store, game: str, identities: list[str]) -> None:
    """A game that had its star there may have its replay only here."""
    known = [head["id"] for head in (await store.documents.heads(game))[0]] if identities else []
    for identity in identities:
        try:
            replay = None if identity in known else await store.replays.load(game, identity)
        except InputError:  # it is damaged, and opening it says so
            continue
        if replay is not None:
            store.keep_starred(replay)
