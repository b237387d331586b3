"""Position strings, such as ``h8i9j10``, and links that carry one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...text import narrow
from ..game import new_record
from ..links import alternating_moves, read_link
from ..move_list import MAX_LENGTH, read_moves
from ..notation import write_moves
from ..rules import BLACK, COLOURS, RENJU_SIZE
from .limits import foreign
from .opened import OpenedGame, square_size

if TYPE_CHECKING:
    from ...record import Move, Record

_LINK = "#/gomoku?"


def read(text: str, size: int, rule: str) -> OpenedGame:
    """Read the moves, after the board's size if that comes first, as in ``19x19 j10k11``."""
    text = narrow(text[: MAX_LENGTH + 20]).strip()
    if _LINK in text:
        return _read_link(text.split(_LINK)[1].split("\n")[0], size)
    head = text.replace(":", " ").replace(",", " ").split(None, 1)[:1]
    sides = head[0].lower().replace("×", "x").replace("*", "x").split("x") if head else []
    if len(sides) == 2 and sides[0].isdigit() and sides[1].isdigit():
        size = square_size(sides[0], sides[1])
        text = text.split(head[0], 1)[1]
    try:
        moves = read_moves(text, size)
    except InputError as error:
        if error.code == "gomoku.read.unreadable" and error.details["move"] == 1:
            raise foreign() from None
        raise
    if not moves:
        raise foreign()
    return OpenedGame(new_record({"size": size}, moves), rule)


def write(record: Record) -> str:
    size = record.settings["size"]
    moves = write_moves([move.cell for move in plain_line(record, "TXT")], size)
    if not moves:
        raise InputError("gomoku.write.empty", "there are no moves to write")
    return moves if size == RENJU_SIZE else f"{size}x{size} {moves}"


def plain_line(record: Record, form: str) -> list[Move]:
    """The line being followed, for a format in which Black starts on an empty board."""
    place = record.notes.get("tip", record.current)
    is_set_up = any(record.layout.values()) or record.settings["turn"] != BLACK
    if is_set_up or alternating_moves(record, place) is None:
        message = f"{form} cannot hold a set-up position; use SGF"
        raise InputError("gomoku.write.set-up", message)
    return [move for move in record.line(place) if move.kind in COLOURS]


def _read_link(query: str, size: int) -> OpenedGame:
    pairs = [pair.split("=", 1) for pair in query.split("&") if "=" in pair]
    fields = {pair[0]: pair[1].replace("%20", " ").replace("%2C", ",") for pair in pairs}
    record = read_link(fields, size)
    return OpenedGame(record, record.settings["rule"])
