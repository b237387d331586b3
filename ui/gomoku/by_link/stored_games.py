"""Bringing a friend's link together with what this browser has of its game. It has no DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.errors import InputError
from engine.gomoku.link_match import ENDED, LinkMatch, seat_key
from ui.storage.local import StorageError

if TYPE_CHECKING:
    from typing import Literal

    from engine.gomoku.game import GomokuRecord
    from engine.gomoku.game_link import GameLink, Relation
    from engine.gomoku.match import GomokuMatch
    from ui.game.session import Session
    from ui.storage.games import SavedGame

    Outcome = Literal[Relation, "invited", "unknown", "caught-up", "redrawn", "own"]

_IDS = ("link_id", "rematch_id")
_BEST_FIRST = ("same", "answered", "old", "ended", "next", "crossed", "differs")


def open_link(session: Session[GomokuMatch], link: GameLink) -> Outcome | None:
    """Put the link's game on the board, and say how the link stood to it.

    A stored game only ever gains moves. None if there is none to show, and nothing was done.
    """
    session.save()
    copies = _copies(session, link, 1 - link.sender)
    is_own = not (copies or ended_id(session, link, 1 - link.sender))
    if is_own:
        copies = _copies(session, link, link.sender)
    if not copies:
        return None
    place, _, game = min([_ranked(link, at, game) for at, game in enumerate(copies)])
    session.resume(game.slot)
    relation = cast("Relation", _BEST_FIRST[place])
    if relation == "next":
        return _take_moves(session, link)
    if is_own:
        return "old" if relation in ("answered", "old") else "own"
    return relation


def begin(session: Session[GomokuMatch], link: GameLink, seat: int) -> Outcome:
    """Keep the link's game as one more, in which the player has that seat."""
    session.start(link.record(seat))
    outcome = _take_moves(session, link)
    return "unknown" if outcome == "caught-up" else "invited"


def ended_id(session: Session[GomokuMatch], link: GameLink, seat: int) -> str:
    """That of the result, if the game has ended here for that seat."""
    return str(session.store.progress(ENDED).get(seat_key(link.id, seat), ""))


async def load_ended(session: Session[GomokuMatch], identity: str) -> GomokuRecord | None:
    """A finished game, ready to be shown again. None if its replay is no longer there."""
    try:
        record = cast("GomokuRecord | None", await session.store.replays.load("gomoku", identity))
        if record is not None:
            LinkMatch(record).mark_sent()
    except (StorageError, InputError):
        return None
    return record


def _copies(session: Session[GomokuMatch], link: GameLink, seat: int) -> list[SavedGame]:
    games = session.store.games("gomoku")
    found = [
        games.read(slot)
        for slot, data in games.listed()
        if link.id in [data["record"]["id"]] + [data["record"]["details"].get(at) for at in _IDS]
    ]
    return [
        game
        for game in found
        if game is not None and isinstance(game.match, LinkMatch) and game.match.seat == seat
    ]


def _ranked(link: GameLink, place: int, game: SavedGame) -> tuple[int, int, SavedGame]:
    return _BEST_FIRST.index(link.relation(cast("LinkMatch", game.match))), place, game


def _take_moves(session: Session[GomokuMatch], link: GameLink) -> Outcome:
    match = cast("LinkMatch", session.match)
    before, steps = match.steps, []
    session.edit(lambda _match: steps.extend(link.prepare(match)))
    session.apply(*steps)
    if match.steps[: len(before)] != before:
        return "next" if match.is_over and len(steps) == 1 else "redrawn"
    # Whoever resigns, the move counts as made by the player whose turn it was.
    actors = match.game.actors[len(before) : -1 if match.is_over else None]
    return "caught-up" if match.seat in actors and (before or not link.is_preset) else "next"
