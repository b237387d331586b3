"""Replaying a game of either kind, and learning from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.record import Record
from ui.platform import routes
from ui.storage import store

if TYPE_CHECKING:
    from engine.mines.records import Content

_MOST_KEPT = 4  # enough for the Back button

handed_over: list[tuple[str, Record | Content]] = []
"""What was last passed to the review screen, by the ``view`` of its address."""


def open_review(record: Record) -> None:
    """Review a game up to its record's current move, whether it is stored or not."""
    # A copy, since the game may be undone and played on.
    copy = Record.from_data(record.to_data())
    _hand_over(record.game, copy, "&id=" + record.id if record.id else "")


def open_position(content: Content) -> None:
    """Analyse the position of a .mine file."""
    _hand_over("mines", content, "")


def _hand_over(game: str, subject: Record | Content, query: str) -> None:
    view = store.new_id()
    handed_over[:] = handed_over[1 - _MOST_KEPT :] + [(view, subject)]
    routes.go("#/" + game + "/review?view=" + view + query)
