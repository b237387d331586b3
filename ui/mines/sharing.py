"""A link to the board being played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.links import board_query
from ui.platform import files, routes
from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.mines.session import Session


def copy_link(session: Session, mark_unranked: Callable[[], object]) -> None:
    """The link gives the mines away, so sharing an unfinished game makes it practice."""
    game = session.game
    mines = session.record.layout["mines"]
    query = board_query(game.width, game.height, mines, session.start, session.no_guess)
    spoils = session.has_stakes
    if spoils:
        mark_unranked()
    message = t("mines.shared-early") if spoils else t("files.link-copied")
    files.copy(routes.link("#/mines?" + query), message)
