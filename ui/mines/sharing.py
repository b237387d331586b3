"""Links to a board: plain ones, and challenges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.challenge import read_challenge
from engine.mines.daily import daily_record
from engine.mines.links import board_query
from ui.game import sharing
from ui.game.message import Message
from ui.mines.challenge import messages, stored_runs
from ui.mines.daily import day_query
from ui.platform import routes
from ui.platform.clock import epoch_milliseconds
from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.aliases import Cell
    from engine.mines.match import MinesMatch
    from ui.game.session import Session


def copy_link(session: Session[MinesMatch]) -> None:
    """The link gives the mines away, so sharing a game that is under way makes it practice."""
    match = session.match
    is_help = match.still_counts and bool(match.game.numbers)
    if is_help:
        session.note_help()
    route = _board_route(match)
    news = t("mines.shared-early" if is_help else "files.link-copied")
    sharing.copy(Message(route, embed=route), news)


def share_result(session: Session[MinesMatch]) -> None:
    match = session.match
    challenge = stored_runs.as_challenge(session.store, match.record)
    if challenge is None:
        route = _board_route(match)
        sharing.share(Message(route, t("mines.share.board"), route))
        return
    # An earlier release dealt another board on that day.
    if challenge.day and match.record.settings != daily_record(challenge.day).settings:
        challenge.day = 0
    sharing.share(messages.ChallengeMessage(challenge))
    messages.keep(challenge)


def open_challenge(session: Session[MinesMatch], text: str) -> bool:
    """Put it on the board. False if the player knows that board, and is shown how it stands."""
    challenge = read_challenge(text)
    if stored_runs.has_played(session.store, challenge) and not routes.is_embedded:
        routes.redirect(f"#/mines/challenge?{routes.FRIEND}={text}")
        return False
    stored_runs.race(session, challenge, challenge.runs[-1])
    return True


def _board_route(match: MinesMatch) -> str:
    """Before the mines are laid, it gives another board like this one."""
    (width, height, mines), record = match.size, match.record
    if match.game.numbers:
        layout = record.layout["mines"]
        return "#/mines?" + board_query(width, height, layout, record.start, match.no_guess)
    if record.day:
        return "#/mines?" + day_query(record.day)
    route = f"#/mines?width={width}&height={height}&mines={mines}"
    route += "&seed=" + record.seed if record.seed else ""
    return route + ("&noguess=1" if match.no_guess else "")


def play_board(width: int, height: int, mines: Iterable[Cell], start: Cell | None = None) -> None:
    """Start a game on a known layout. It sets no record."""
    routes.go(f"#/mines?{board_query(width, height, mines, start)}&try={epoch_milliseconds()}")
