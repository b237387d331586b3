"""All that screens ask of storage. Nothing here raises for trouble: it tells the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.storage import games, local

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.aliases import Data
    from engine.record import Record
    from engine.results import Result
    from engine.standing import Standing

_QUIET_MS = 150  # another tab writes several keys for one result; wait for them all

_subscribers: list[Callable[[], None]] = []
_timers: list[int] = []

new_id = local.new_id
load_game = games.load
save_game = games.save
keep_unfinished = games.keep_unfinished
set_aside_game = games.set_aside


def load_settings() -> Data:
    """The settings that the player has changed. The caller checks their values."""
    settings: Data = local.read("settings", dict)
    return settings


def save_setting(name: str, value: object) -> None:
    _put("settings", name, value, "storage.unsaved.settings")


def load_progress(name: str) -> Data:
    """What has been done in a series, such as a game's puzzles or the daily boards."""
    progress: Data = local.read("progress:" + name, dict)
    return progress


def add_progress(name: str, key: str, value: object) -> None:
    _put("progress:" + name, key, value, "storage.unsaved.progress")


def add_result(result: Result, record: Record) -> bool:
    """Count a finished game and keep it for replay. False if it was counted before."""
    from ui.storage import history, replays

    if not history.add(result.game, result.to_row()):
        return False
    replays.keep(record)
    announce()
    return True


def standing(game: str, category: str) -> Standing:
    from ui.storage import history

    return history.standing(game, category)


async def load_replay(identity: str) -> Record | None:
    """The record of a finished game, if it is still kept."""
    from ui.storage import replays

    return await replays.load(identity)


def subscribe(callback: Callable[[], None]) -> Callable[[], None]:
    """Have ``callback`` called when results change, in any tab. Returns what stops that."""
    _subscribers.append(callback)
    return lambda: _subscribers.remove(callback) if callback in _subscribers else None


def announce() -> None:
    for callback in list(_subscribers):
        callback()


def _put(name: str, key: str, value: object, trouble: str) -> None:
    data = local.read(name, dict)
    if key not in data or data[key] != value:
        data[key] = value
        local.keep_text(name, local.encode(data), trouble)


def _on_other_tab_wrote(event: Any) -> None:
    key = event.key or local.PREFIX + "results"  # there is no key when all were cleared
    if key.startswith(local.PREFIX + "game:"):
        games.rescue(key[len(local.PREFIX) :])
    elif key.startswith(local.PREFIX + "result"):
        while _timers:
            js.clearTimeout(_timers.pop())
        _timers.append(js.setTimeout(_on_results_changed, _QUIET_MS))


def _on_results_changed() -> None:
    from ui.storage import history

    for game in local.GAMES:
        history.forget(game)
    announce()


js.window.addEventListener("storage", _on_other_tab_wrote)
