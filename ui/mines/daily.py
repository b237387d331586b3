"""The daily board's calendar: which days were tried, and how the first try went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines import daily

if TYPE_CHECKING:
    from engine.mines.game import MinesRecord
    from engine.mines.match import MinesMatch
    from ui.game.session import Session
    from ui.storage.store import Store

# A day's entry is the id of its first try, until that try is one of these.
_WON, _MISSED = "won", "missed"
_SERIES = "daily"


def open_today(session: Session[MinesMatch]) -> bool:
    """Go on with today's try if there is one, or else set up its board. False if it is on show."""
    store, match = session.store, session.match
    today = store.local.clock.day()
    is_on_show = match.record.day == today and not match.is_over
    if is_on_show and session.is_begun:
        return False
    first = store.progress(_SERIES).get(str(today))
    tries = [
        (data["record"]["id"] != first, slot)
        for slot, data in store.games("mines").listed()
        if data["record"]["details"].get("day") == today and data["state"] != "idle"
    ]
    if tries and session.resume(min(tries)[1]):
        return True
    if not is_on_show:
        session.start(daily.daily_record(today))
    return not is_on_show


def note_start(store: Store, record: MinesRecord) -> None:
    entry = store.progress(_SERIES).get(str(record.day))
    if entry is None:
        store.add_progress(_SERIES, str(record.day), record.id)
    elif entry not in (record.id, _WON):
        # A second try can show where the mines of the first are.
        store.add_progress(_SERIES, str(record.day), _MISSED)


def note_end(store: Store, record: MinesRecord, won: bool) -> None:
    if store.progress(_SERIES).get(str(record.day)) == record.id:
        store.add_progress(_SERIES, str(record.day), _WON if won and not record.helped else _MISSED)


def is_first_try(store: Store, record: MinesRecord) -> bool:
    return store.progress(_SERIES).get(str(record.day), record.id) == record.id


def streak(store: Store) -> int:
    entries, today = store.progress(_SERIES), store.local.clock.day()
    if entries.get(str(today)) == _MISSED:
        return 0
    days_won = {int(day) for day, entry in entries.items() if entry == _WON and day.isdigit()}
    return daily.streak(days_won, today)
