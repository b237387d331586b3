"""A game leaving the screen: as a link, or for review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.links import board_query
from engine.record import Record

from .. import files, routes
from ..language import t

if TYPE_CHECKING:
    from .session import Session


def copy_link(session: Session) -> None:
    """The link gives the mines away, so sharing an unfinished game makes it practice."""
    game = session.game
    mines = session.record.layout["mines"]
    query = board_query(game.width, game.height, mines, session.start, session.no_guess)
    spoils = session.has_stakes
    if spoils:
        session.make_practice()
    message = t("mines.shared-early") if spoils else t("files.link-copied")
    files.copy(routes.link("#/mines?" + query), message)


def review(session: Session) -> None:
    from ..review import open_review

    open_review(Record.from_data(session.record.to_data()))
