"""Turns what version 1 stored or exported into version 2."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.record import START, damaged
from ui.storage.local import VERSION, encode

if TYPE_CHECKING:
    from engine.aliases import Data, RecordData
    from ui.storage.formats import DocumentData, Ending, SavedGameData
    from ui.storage.games import SavedGames
    from ui.storage.store import Store

_SAME = ("paused", "comment", "info", "origin", "seed", "start", "day", "player", "program")
_ENDINGS: dict[object, Ending] = {"now": "first", "earlier": "again"}


def upgrade_record(data: Data) -> RecordData:
    """A record of either version. In version 1, ``notes`` held its details and its session's."""
    if not isinstance(data.get("notes"), dict):
        return cast("RecordData", data)
    record = dict(data)
    notes, settings = record.pop("notes"), record.get("settings")
    details = {name: notes.get(name) for name in _SAME}
    details.update({name: bool(notes.get(name)) for name in ("preset", "stand_in")})
    # Between two people ``helped`` was set by an undo, and did not count.
    is_solo = isinstance(settings, dict) and settings.get("opponent") != "human"
    details["helped"] = bool(notes.get("practice") or (notes.get("helped") and is_solo))
    details["players"] = {side: notes[side] for side in ("black", "white") if notes.get(side)}
    details["file_format"] = notes.get("imported")
    record["details"] = {name: value for name, value in details.items() if value}
    record["tip"] = notes.get("tip", START)
    return cast("RecordData", record)


def split_slot(data: Data) -> tuple[SavedGameData | None, DocumentData | None]:
    """The game and the study in a slot. A study held the game to go back to as ``parked``."""
    record, saved = data.get("record"), data.get("saved")
    if type(saved) is not int or not isinstance(record, dict):
        raise damaged("record")
    notes = record.get("notes")
    if not isinstance(notes, dict):
        raise damaged("notes")
    if notes.get("study"):
        from ui.storage.documents import describe

        study = upgrade_record(record)
        study["details"].pop("preset", None)
        head = describe(study, "study", "", saved, "version-1", saved)
        parked = notes.get("parked")
        game = split_slot({"saved": saved, "record": parked})[0] if parked else None
        return game, {"head": head, "base": "", "record": study}
    return {
        "saved": saved,
        "state": "playing",
        "record": upgrade_record(record),
        "begun": bool(notes.get("started") or (record.get("moves") and not notes.get("preset"))),
        "on_hold": bool(notes.get("on_hold")),
        "ending": _ENDINGS.get(str(notes.get("counted")), ""),
    }, None


def upgrade_slots(store: Store, games: SavedGames) -> None:
    """Move each slot to its new place. It is removed only once all of it is stored there."""
    local, game = store.local, games.rules.name
    slots = {name: local.read(name) for name in local.names(f"game:{game}:")}
    dated = sorted([(str(data.get("saved")), name) for name, data in slots.items()])
    shown = store.tab.get(game) or dated[-1][1]
    for _, name in dated:
        text = local.read_text(name)
        if text is not None and store.upgraded.get(name) != text:
            store.upgraded[name] = text
            try:
                _upgrade_slot(store, games, name, slots[name], name == shown)
            except ValueError:
                local.quarantine(name)


def _upgrade_slot(store: Store, games: SavedGames, name: str, old: Data, is_shown: bool) -> None:
    local, rules = store.local, games.rules
    data, study = split_slot(old)
    if study:
        rules.match(rules.record_type.from_data(study["record"]))
    written = []
    if data:
        game = games.from_data(data)
        record = game.match.record
        slot, is_new = games.slot_for(data)
        if study and not game.ending and store.history(rules.name).contains(record.id):
            is_new = False  # an old copy of a game that has since been finished
        if is_new:
            local.keep(slot, encode(game.to_data(), VERSION))
        written.append(slot)
        if record.helped:
            games.note_help(record.id)
        if store.tab.get(rules.name) == name:
            store.tab.put(rules.name, slot)
            store.tab.put(rules.name + ":link", str(old["record"]["notes"].get("link", "")))
    if study:
        written.append(store.documents.write(study))
        if is_shown:
            store.tab.put(rules.name + ":study", study["head"]["id"])

    def remove_if_stored() -> None:
        if not any(map(local.is_held, written)) and local.read_text(name) == store.upgraded[name]:
            local.remove(name)

    async def try_again() -> None:
        await store.documents.flush()  # IndexedDB may have the room that localStorage lacks
        remove_if_stored()

    remove_if_stored()
    if study:
        local.clock.spawn(try_again())
