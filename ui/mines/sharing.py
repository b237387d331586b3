"""Links to a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.daily import daily_record
from engine.mines.links import board_query
from ui.mines.daily import day_query
from ui.platform import routes
from ui.platform.clock import epoch_milliseconds
from ui.platform.language import seconds, t
from ui.widgets.clipboard import copy
from ui.widgets.sharing import share

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.aliases import Cell
    from engine.mines.match import MinesMatch
    from ui.game.session import Session


def copy_link(session: Session[MinesMatch]) -> None:
    """The link gives the mines away, so sharing an unfinished game makes it practice."""
    match = session.match
    message = t("mines.shared-early" if match.still_counts else "files.link-copied")
    if match.still_counts:
        session.note_help()
    copy(_board_link(match), message)


def share_result(match: MinesMatch) -> None:
    record, link = match.record, _board_link(match)
    words = t("mines.share.board")
    if match.game.status == "won" and not record.helped:
        words = t("mines.share.won", seconds=seconds(record.elapsed))
    # With the day, a friend's try counts for their own streak.
    share(words, link + "&" + day_query(record.day) if _is_daily(match) else link)


def _is_daily(match: MinesMatch) -> bool:
    """Not if an earlier release dealt it, since that day now has another board."""
    record = match.record
    return bool(record.day) and record.settings == daily_record(record.day).settings


def _board_link(match: MinesMatch) -> str:
    (width, height, _), record = match.size, match.record
    query = board_query(width, height, record.layout["mines"], record.start, match.no_guess)
    return routes.link("#/mines?" + query)


def play_board(width: int, height: int, mines: Iterable[Cell], start: Cell | None = None) -> None:
    """Start a game on a known layout. It sets no record."""
    routes.go(f"#/mines?{board_query(width, height, mines, start)}&try={epoch_milliseconds()}")
