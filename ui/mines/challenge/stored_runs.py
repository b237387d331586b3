"""Starting a challenge, finding the player's own run on its board, and keeping both. No DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.errors import InputError
from engine.mines import daily
from engine.mines.challenge import challenge_of
from engine.mines.runs import replayed
from ui.game.dailies import BOARD
from ui.mines.daily import TRIES, day_key
from ui.storage.documents import Document
from ui.storage.local import StorageError

if TYPE_CHECKING:
    from engine.mines.challenge import Challenge
    from engine.mines.game import MinesRecord
    from engine.mines.match import MinesMatch
    from engine.mines.runs import Run
    from ui.game.session import Session
    from ui.storage.store import Store


def is_own(store: Store, run: Run) -> bool:
    return store.history("mines").contains(run.id)


def has_played(store: Store, challenge: Challenge) -> bool:
    """Whether the player has finished a game on its board, and so knows the mines."""
    tries = _tries(store, challenge) + [run.id for run in challenge.runs]
    return any(map(store.history("mines").contains, tries))


def race(session: Session[MinesMatch], challenge: Challenge, rival: Run) -> None:
    """Go on with the player's try at its board, or begin one. On a known board that is practice."""
    store, tries = session.store, _tries(session.store, challenge)
    record = challenge.with_runs(rival).record()
    record.helped = has_played(store, challenge)
    session.save()
    begun = [
        game.slot
        for game in store.games("mines").under_way()
        if game.match.is_awaited or game.match.record.id in tries
        if _is_on(cast("MinesRecord", game.match.record), challenge)
    ]
    if begun and session.resume(begun[0]):
        session.edit(lambda match: match.race(record.challenge))
    else:
        _make_daily(store, record, challenge.day)
        session.start(record)
    if not record.helped:
        store.add_progress(TRIES, rival.id, session.record.id)


def as_challenge(store: Store, record: MinesRecord) -> Challenge | None:
    """See ``challenge_of``. Any but the first try at a day's board is practice."""
    challenge = challenge_of(record, store.settings.get("name"))
    if challenge and store.progress(TRIES).get(day_key(record.day), record.id) != record.id:
        challenge.runs[-1].is_practice = True
    return challenge


async def own_run(store: Store, challenge: Challenge, name: str) -> Run | None:
    """The player's first finished run on its board, if the replay is still there."""
    for identity in _tries(store, challenge):
        try:
            record = cast("MinesRecord | None", await store.replays.load("mines", identity))
            if record is not None and _is_on(record, challenge):
                return replayed(record, name)[1]
        except (StorageError, InputError):
            pass
    return None


def keep(store: Store, challenge: Challenge, title: str) -> None:
    """Put it in the Library. Keeping it again changes nothing."""
    record = challenge.record()
    record.id = "-".join([run.id for run in challenge.runs] + ["challenge"])
    store.documents.save(Document("challenge", title, record))


def _make_daily(store: Store, record: MinesRecord, day: int) -> None:
    """Today's board counts for the streak, if it has not been tried."""
    if day == store.local.clock.day() and str(day) not in store.progress(BOARD):
        today = daily.daily_record(day)
        if (today.settings, today.start) == (record.settings, record.start):
            record.origin, record.day, record.seed = today.origin, today.day, today.seed


def _tries(store: Store, challenge: Challenge) -> list[str]:
    tries = store.progress(TRIES)
    keys = [day_key(challenge.day)] + [run.id for run in challenge.runs]
    return [str(tries[key]) for key in keys if key in tries]


def _is_on(record: MinesRecord, challenge: Challenge) -> bool:
    def indices(mines: list[tuple[int, int]]) -> set[int]:
        return {row * challenge.width + col for row, col in mines}

    return indices(record.layout.get("mines", [])) == indices(challenge.mines)
