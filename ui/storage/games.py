"""Games in progress. Each tab writes to a slot of its own, so that none overwrites another's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.record import Record
from ui.storage import local

if TYPE_CHECKING:
    from engine.aliases import Data

SLOT_LIMIT = 12


class _Slot:
    """Where this tab keeps one game, and what it last read or wrote there."""

    def __init__(self, name: str, text: str, record: Record) -> None:
        self.name = name
        self.text = text
        self.play = _play(record)


_slots: dict[str, _Slot] = {}


def load(game: str) -> Record | None:
    """This tab's game or, in a new tab, the one saved last."""
    name = local.recall(game) or (_slots[game].name if game in _slots else "")
    record = _read(game, name)
    is_own = record is not None
    if not is_own:
        name, record = _read_latest(game)
    if record is None:
        _slots.pop(game, None)
        return None
    _hold(game, _Slot(name, local.read_text(name) or "", record))
    if not is_own and not _is_begun(record):
        # Two tabs that start from the same fresh board play two games, with a result each.
        record.id = local.new_id()
        save(record)
    return record


def save(record: Record) -> None:
    game = record.game
    slot = _slots.get(game)
    if slot is not None and local.read_text(slot.name) not in (slot.text, None):
        theirs = _stored_play(slot.name)  # another tab has written here
        if theirs != slot.play:
            if theirs[0] == record.id and slot.play == _play(record):
                return  # it has played on, and this tab has nothing to add
            slot = None
    if slot is None:
        slot = _Slot(new_slot(game), "", record)
        _hold(game, slot)
        _make_room(game)
    slot.play = _play(record)
    slot.text = local.encode({"saved": local.now(), "record": record.to_data()})
    # Nothing is lost with an untouched board, so there is nothing to say about it yet.
    local.keep_text(slot.name, slot.text, "storage.unsaved.game" if record.moves else "")


def rescue(name: str) -> None:
    """Another tab wrote to ``name``: if it put a new game over this tab's, keep ours apart."""
    for game, slot in list(_slots.items()):
        if slot.name == name and _stored_play(name)[0] not in (slot.play[0], ""):
            slot.name = new_slot(game)
            _hold(game, slot)
            local.keep_text(slot.name, slot.text, "storage.unsaved.game")


def keep_unfinished(game: str) -> None:
    """Leave the game just saved in its slot, for the statistics page to offer, and say so."""
    if _slots.pop(game, None) is not None:
        local.say("storage.kept-unfinished")


def set_aside(game: str) -> None:
    if game in _slots:
        local.set_aside(_slots.pop(game).name)


def saved(game: str) -> list[tuple[int, str, Record]]:
    """The date, slot and record of every saved game, the latest first."""
    found = [(date, name, _read(game, name)) for date, name in _latest_first(game)]
    return [(date, name, record) for date, name, record in found if record is not None]


def own_slot(game: str) -> str:
    """The slot that this tab would load, if it has one."""
    return local.recall(game)


def is_unfinished(record: Record) -> bool:
    """Whether the player has begun it, and it has not ended. A study never ends."""
    from engine.gomoku.game import Game as GomokuGame
    from engine.mines.game import Game as MinesGame

    try:
        if record.game == "mines":
            return MinesGame(record).status == "playing"
        is_open = bool(record.notes.get("study")) or GomokuGame(record).state.status == "playing"
    except ValueError:
        return False
    return is_open and _is_begun(record)


def choose(game: str, name: str) -> None:
    """Make the game in slot ``name`` the one that this tab loads next."""
    local.remember(game, name)


def new_slot(game: str) -> str:
    return f"game:{game}:{local.new_id()}"


def from_data(game: str, data: Data) -> tuple[int, Record]:
    """The date and record in a slot's data, or ValueError."""
    record = Record.from_data(data.get("record"))
    if record.game != game or not isinstance(data.get("saved"), int):
        raise ValueError("not a saved game")
    return data["saved"], record


def _read(game: str, name: str) -> Record | None:
    try:
        return from_data(game, local.read(name, dict))[1]
    except ValueError:
        local.set_aside(name)
        return None


def _read_latest(game: str) -> tuple[str, Record | None]:
    for _, name in _latest_first(game):
        record = _read(game, name)
        if record is not None:
            return name, record
    return "", None


def _is_begun(record: Record) -> bool:
    if record.game == "mines":
        return any(move.kind == "open" for move in record.moves)
    return bool(record.notes.get("started") or record.notes.get("holds_game"))


def _latest_first(game: str) -> list[tuple[int, str]]:
    dated = [(local.read(name, dict).get("saved"), name) for name in local.names(f"game:{game}:")]
    return sorted([(date if type(date) is int else 0, name) for date, name in dated], reverse=True)


def _play(record: Record) -> tuple[str, int, int]:
    return record.id, len(record.moves), record.current


def _hold(game: str, slot: _Slot) -> None:
    _slots[game] = slot
    local.remember(game, slot.name)


def _stored_play(name: str) -> tuple[object, int, object]:
    record = local.read(name, dict).get("record")
    if not isinstance(record, dict) or not isinstance(record.get("moves"), list):
        return "", 0, 0
    return record.get("id"), len(record["moves"]), record.get("current")


def _make_room(game: str) -> None:
    """At the limit, drop a slot with nothing left to play, or else the oldest."""
    if len(local.names(f"game:{game}:")) >= SLOT_LIMIT:
        found = [(is_unfinished(record), date, name) for date, name, record in saved(game)]
        for _, _, name in sorted(found)[: max(0, len(found) + 1 - SLOT_LIMIT)]:
            local.remove(name)
