"""Links to a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.links import board_query
from ui.platform import routes
from ui.platform.clock import epoch_milliseconds
from ui.platform.language import t
from ui.widgets.clipboard import copy

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.aliases import Cell
    from engine.mines.match import MinesMatch
    from ui.game.session import Session


def copy_link(session: Session[MinesMatch]) -> None:
    """The link gives the mines away, so sharing an unfinished game makes it practice."""
    match, (width, height, _) = session.match, session.match.size
    mines, start = match.record.layout["mines"], match.record.start
    message = t("mines.shared-early" if match.still_counts else "files.link-copied")
    if match.still_counts:
        session.note_help()
    copy(
        routes.link("#/mines?" + board_query(width, height, mines, start, match.no_guess)), message
    )


def play_board(width: int, height: int, mines: Iterable[Cell], start: Cell | None = None) -> None:
    """Start a game on a known layout. It sets no record."""
    routes.go(f"#/mines?{board_query(width, height, mines, start)}&try={epoch_milliseconds()}")
