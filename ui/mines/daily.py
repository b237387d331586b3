"""The daily board's calendar: which days were tried, and how the first try went."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.mines import daily
from ui.platform.clock import epoch_milliseconds
from ui.storage import store

if TYPE_CHECKING:
    from engine.record import Record

# A day's entry is the id of its first try, until that try is one of these.
_WON, _MISSED = "won", "missed"
_SERIES = "daily"


def today() -> int:
    """The player's own date, so that the board changes at their midnight."""
    minutes = epoch_milliseconds() // 60_000 - int(js.Date.new().getTimezoneOffset())
    return minutes // (24 * 60)


def todays_record() -> Record:
    return daily.daily_record(today())


def note_start(record: Record) -> None:
    day = str(record.notes["day"])
    entry = store.load_progress(_SERIES).get(day)
    if entry is None:
        store.add_progress(_SERIES, day, record.id)
    elif entry not in (record.id, _WON):
        # The first try may only be put aside, and this one can show where its mines are.
        store.add_progress(_SERIES, day, _MISSED)


def note_end(record: Record, won: bool) -> None:
    day = str(record.notes["day"])
    if store.load_progress(_SERIES).get(day) == record.id:
        counts = won and not record.notes.get("practice")
        store.add_progress(_SERIES, day, _WON if counts else _MISSED)


def is_first_try(record: Record) -> bool:
    entry: object = store.load_progress(_SERIES).get(str(record.notes["day"]), record.id)
    return entry == record.id


def streak() -> int:
    entries = store.load_progress(_SERIES)
    if entries.get(str(today())) == _MISSED:
        return 0
    days_won = {int(day) for day, entry in entries.items() if entry == _WON and day.isdigit()}
    return daily.streak(days_won, today())
