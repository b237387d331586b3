"""Opening a day's board, and noting how its first try went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.days import write_day
from engine.mines import daily
from ui.game import dailies
from ui.game.dailies import BOARD, MISSED, WON

if TYPE_CHECKING:
    from engine.mines.game import MinesRecord
    from engine.mines.match import MinesMatch
    from ui.game.session import Session
    from ui.storage.store import Store

TRIES = "challenges"
"""The series of progress that has the id of the first try at a challenge, or at a day's board."""


def day_key(day: int) -> str:
    return f"day-{day}"


def day_query(day: int) -> str:
    return "day=" + write_day(day)


def open_day(session: Session[MinesMatch], day: int) -> bool:
    """Go on with that day's try if there is one, or else set up its board. False if it is on show.

    A past day's game is tied to its link, which tells it from one that waited past midnight.
    """
    store, match = session.store, session.match
    link = "" if day == store.local.clock.day() else day_query(day)
    is_on_show = match.record.day == day and not match.is_over
    if is_on_show and session.is_begun:
        return False
    first = store.progress(BOARD).get(str(day))
    tries = [
        (data["record"]["id"] != first, slot)
        for slot, data in store.games("mines").listed()
        if data["record"]["details"].get("day") == day and data["state"] != "idle"
    ]
    if tries and session.resume(min(tries)[1]):
        return True
    record = daily.daily_record(day)
    # An earlier release may have set up a board of another size.
    is_ready = is_on_show and link == session.link and match.record.settings == record.settings
    if not is_ready:
        session.start(record, link)
    return not is_ready


def open_today(session: Session[MinesMatch]) -> bool:
    return open_day(session, session.store.local.clock.day())


def note_start(store: Store, record: MinesRecord) -> None:
    entry = store.progress(BOARD).get(str(record.day))
    dailies.note_begun(store, BOARD, record.day, record.id)
    if day_key(record.day) not in store.progress(TRIES):
        store.add_progress(TRIES, day_key(record.day), record.id)
    if entry not in (None, record.id, WON):
        # A second try can show where the mines of the first are.
        store.add_progress(BOARD, str(record.day), MISSED)


def note_end(store: Store, record: MinesRecord, won: bool) -> None:
    is_first = store.progress(BOARD).get(str(record.day)) == record.id
    counts = won and is_first and can_count(store, record)
    if is_first and not counts:
        store.add_progress(BOARD, str(record.day), MISSED)
    if won:
        dailies.note_won(store, BOARD, record.day, counts)


def can_count(store: Store, record: MinesRecord) -> bool:
    return not record.helped and dailies.can_count(store, BOARD, record.day, record.id)
