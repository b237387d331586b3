"""Turns what version 1 stored or exported into version 2."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.record import START, damaged
from ui.storage.local import VERSION, encode

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data, RecordData
    from ui.storage.formats import DocumentData, Ending
    from ui.storage.games import SavedGame, SavedGames
    from ui.storage.store import Store

_SAME = ("paused", "comment", "info", "origin", "seed", "start", "day", "player", "program")
_FORWARDING = "upgraded"  # for a tab that is updated after another has moved its slot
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


def is_study(slot: Data) -> bool:
    record = slot.get("record")
    notes = record.get("notes") if isinstance(record, dict) else None
    return isinstance(notes, dict) and bool(notes.get("study"))


def split_slot(
    games: SavedGames, slot: Data, name: str, is_counted: Callable[[str], bool]
) -> tuple[SavedGame | None, DocumentData | None]:
    """The game and the study in a slot. A study held the game to go back to as ``parked``.

    ``name`` tells this slot from another that holds the same study, so that the two are merged.
    """
    record, saved = slot.get("record"), slot.get("saved")
    if type(saved) is not int:
        raise damaged("record")
    if not is_study(slot):
        game = _saved_game(games, record, saved)
        if not game.ending and is_counted(game.match.record.id):
            game.ending = "first"  # only one of the games made a note of it
        return game, None
    from ui.storage.documents import describe

    study = upgrade_record(slot["record"])
    study["details"].pop("preset", None)
    games.rules.match(games.rules.record_type.from_data(study))
    head = describe(study, "study", "", saved, "version-1-" + name, saved)
    record = slot["record"]["notes"].get("parked")
    parked = _saved_game(games, record, saved) if record else None
    if parked and not parked.ending and is_counted(parked.match.record.id):
        parked = None  # an old copy of a game that has since been finished
    return parked, {"head": head, "base": "", "record": study}


def _saved_game(games: SavedGames, record: object, saved: int) -> SavedGame:
    if not isinstance(record, dict) or not isinstance(record.get("notes"), dict):
        raise damaged("record")
    notes = record["notes"]
    game = games.from_data(
        {
            "saved": saved,
            "state": "playing",
            "record": upgrade_record(record),
            "begun": False,
            "on_hold": bool(notes.get("on_hold")),
            "ending": _ENDINGS.get(str(notes.get("counted")), ""),
        }
    )
    has_clock = game.match.is_clock_running or game.match.is_over
    game.begun = bool(notes.get("started") or (has_clock and not notes.get("preset")))
    return game


def upgrade_slots(store: Store, games: SavedGames) -> None:
    """Move each slot to its new place, and point this tab at what it had on show."""
    local, game = store.local, games.rules.name
    slots = {name: local.read(name) for name in local.names(f"game:{game}:")}
    texts = {name: local.read_text(name) for name in slots}
    # Studies last: the game in one may be an old copy.
    order = sorted([(is_study(data), str(data.get("saved")), name) for name, data in slots.items()])
    own = store.tab.get(game)
    latest = max([entry[1:] for entry in order] + [("", "")])[1]
    helped = local.read(f"progress:{game}-helped").get("game")  # in another tab than its own
    if isinstance(helped, str) and helped not in local.read("helped"):
        games.note_help(helped)
    for _, _, name in order:
        text = texts[name]
        if text is not None and store.upgraded.get(name, ("",))[0] != text:
            try:
                store.upgraded[name] = (text, _upgrade_slot(store, games, name, slots[name]))
            except ValueError:
                local.quarantine(name)
            else:
                _show_study(store, game, name if not own and name == latest else "")
    if own and own.startswith("game:"):
        slot, link, _ = _forwarding(store, own)
        _show_study(store, game, own)
        store.tab.put(game + ":link", link)
        store.tab.put(game, slot)
    _remove_stored(store)

    async def try_again() -> None:
        await store.documents.flush()  # IndexedDB may have the room that localStorage lacks
        _remove_stored(store)

    if store.upgraded:
        local.clock.spawn(try_again())


def _upgrade_slot(store: Store, games: SavedGames, name: str, old: Data) -> list[str]:
    """Returns the names under which its parts are kept."""
    local, suffix = store.local, name.rsplit(":", 1)[-1]
    game, study = split_slot(games, old, suffix, store.history(games.rules.name).contains)
    slot = _keep_game(store, games, game, suffix) if game else ""
    written = [slot, store.documents.write(study)] if study else [slot]
    link = str(old["record"]["notes"].get("link", ""))
    local.put(_FORWARDING, name, [slot, link, study["head"]["id"] if study else ""])
    return written


def _keep_game(store: Store, games: SavedGames, game: SavedGame, suffix: str) -> str:
    local, record = store.local, game.match.record
    if record.helped:
        games.note_help(record.id)
    data = game.to_data()
    slot, is_new = games.slot_for(data)
    ours = local.read(slot, dict, VERSION)
    if not ours:
        # The same name in every tab and at every try, unless a game that went otherwise has it.
        usual = f"play:{games.rules.name}:{suffix}-{record.id}"
        slot = usual if local.read_text(usual) is None else slot
    elif not is_new and len(ours["record"]["moves"]) == len(record.moves):
        # An old tab has let the clock run, paused, or taken a move back.
        is_new = game.saved > ours["saved"] and record.elapsed > ours["record"].get("elapsed", 0)
    if is_new:
        # If it has to wait for room, another tab may play on in this slot meanwhile.
        local.keep(slot, encode(data, VERSION), "", games.new_slot())
    return slot


def _forwarding(store: Store, name: str) -> list[str]:
    """The slot, the link and the study that an old slot has become."""
    found = store.local.read(_FORWARDING).get(name)
    is_sound = isinstance(found, list) and list(map(type, found)) == [str] * 3
    return cast("list[str]", found) if is_sound else [""] * 3


def _show_study(store: Store, game: str, name: str) -> None:
    study = _forwarding(store, name)[2]
    if study:
        store.tab.put(game + ":study", study)


def _remove_stored(store: Store) -> None:
    """An old slot goes only once all of it is stored, and if no old tab has written to it since."""
    local = store.local
    for name, (text, written) in list(store.upgraded.items()):
        if not any(map(local.is_held, written)):
            del store.upgraded[name]
            if local.read_text(name) == text:
                local.remove(name)
