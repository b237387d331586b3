"""The ways in which a game starts, each as a fresh record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.game import new_record

if TYPE_CHECKING:
    from engine.record import Record
    from ui.mines.session import Session


def fresh(size: tuple[int, int, int], no_guess: bool) -> Record:
    """A random board. Too many mines for a no-guess one raise InputError."""
    return _dealable(new_record(size[0], size[1], size[2], no_guess))


def retry(session: Session) -> Record:
    record = new_record(*session.size, no_guess=session.no_guess)
    record.layout.update(session.record.layout)
    record.notes.update({"origin": "retry", "practice": True})
    if session.start:
        record.notes["start"] = session.start
    return record


def from_link(query: dict[str, str], session: Session) -> Record | None:
    """The game that a link starts; None if it names none, or the one being played."""
    if not query:
        return None
    from engine.mines.links import FIELDS, read_query

    # ``try`` is no setting: it only tells a new game on a board from the last one on it.
    link = "&".join([name + "=" + query[name] for name in FIELDS + ("try",) if name in query])
    if not link or link == session.record.notes.get("link"):
        return None
    record = _dealable(read_query(query, session.size))
    record.notes["link"] = link
    return record


def _dealable(record: Record) -> Record:
    settings = record.settings
    if settings["no_guess"] and not record.layout:
        from engine.mines.layout import check_no_guess

        check_no_guess(settings["width"], settings["height"], settings["mines"])
    return record
