"""Which game an address opens: a link's, the stored one, or the first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.gomoku.game import Game, new_record
from engine.record import Record, damaged
from ui.gomoku.session import put_aside
from ui.platform.dom import matches
from ui.platform.language import error_text, t
from ui.storage import store
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from ui.gomoku.session import Session

_PHONE = "(max-width: 44rem), (max-height: 30rem)"
_NOTE_TYPES = (("black", str), ("white", str), ("comment", str), ("info", dict), ("parked", dict))


def arrive(session: Session, query: dict[str, str]) -> None:
    stored = _stored_game()
    link = _link_key(query)
    is_reload = stored is not None and stored.record.notes.get("link") == link
    record = _linked_record(query, link) if link and not is_reload else None
    if record is not None:
        if stored is not None:
            put_aside(stored)
        session.start(record)
    elif stored is not None:
        if link and not is_reload:
            stored.record.notes["link"] = ""
        session.show(stored)
    else:
        session.start(new_record({"size": _default_size()}))


def _default_size() -> int:
    return 15 if matches(_PHONE) else 19


def _link_key(query: dict[str, str]) -> str:
    """The part of a query that describes a game, in one spelling."""
    if not query:
        return ""
    from engine.gomoku.links import FIELDS, STONE_FIELDS

    return "&".join([name + "=" + query[name] for name in FIELDS + STONE_FIELDS if name in query])


def _linked_record(query: dict[str, str], link: str) -> Record | None:
    from engine.gomoku.links import read_link

    try:
        record = read_link(query, _default_size())
    except InputError as error:
        field = error.details.get("field")
        cause = t("gomoku.bad-field", field=field, cause=error_text(error)) if field else ""
        toast(t("gomoku.bad-link", cause=cause or error_text(error)))
        return None
    record.notes["link"] = link
    return record


def _stored_game() -> Game | None:
    record = store.load_game("gomoku")
    if record is None:
        return None
    try:
        parked = record.notes.get("parked")
        if parked:
            _checked(Record.from_data(parked))
        return _checked(record)
    except InputError:
        store.set_aside_game("gomoku")
        return None


def _checked(record: Record) -> Game:
    """The game, once its notes and the moves that redo would reach have been found sound."""
    for name, kind in _NOTE_TYPES:
        if not isinstance(record.notes.get(name, kind()), kind):
            raise damaged(name)
    game = Game(record)
    if game.can_redo:
        place = record.current
        game.seek(game.tip)
        game.seek(place)
    return game
