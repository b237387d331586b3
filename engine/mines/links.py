"""Games as the query of a link. A shared board carries its layout, so it never changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from .game import new_record
from .settings import check_no_guess, check_size, whole_number

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..aliases import Cell
    from .game import MinesRecord

FIELDS = ("width", "height", "mines", "seed", "noguess", "board", "start")
MAX_SEED = 2**64 - 1

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_CELLS_A_DIGIT = 5
_SWITCH = {"1": True, "true": True, "0": False, "false": False}


def read_query(query: dict[str, str], size: tuple[int, int, int]) -> MinesRecord:
    """The game that a link starts. ``size`` stands in for what it leaves out."""
    width, height, _ = check_size(query.get("width", size[0]), query.get("height", size[1]), 1)
    layout = _read_layout(query["board"], width, height) if "board" in query else None
    count = query.get("mines", size[2] if layout is None else len(layout))
    no_guess = _SWITCH.get(query.get("noguess", "0").lower())
    if no_guess is None:
        raise InputError("mines.link.noguess", "noguess must be 0 or 1")
    record = new_record(*check_size(width, height, count), no_guess=no_guess)
    if layout is not None:
        if len(layout) != record.settings["mines"]:
            raise _bad_board(width, height)
        record.layout["mines"] = layout
        record.origin = "link"
        if "start" in query:
            record.start = _read_start(query["start"], width, height, layout)
    elif "seed" in query:
        record.seed = str(whole_number("seed", query["seed"], 0, MAX_SEED))
        record.origin = "seed"
    if no_guess and layout is None:
        check_no_guess(width, height, record.settings["mines"])
    return record


def board_query(
    width: int,
    height: int,
    mines: Iterable[Cell],
    start: Cell | None = None,
    no_guess: bool = False,
) -> str:
    """The query that gives exactly this board: five cells to a base-32 digit, row by row."""
    values = [0] * _digit_count(width, height)
    for row, col in mines:
        digit, place = divmod(row * width + col, _CELLS_A_DIGIT)
        values[digit] |= 16 >> place
    query = f"width={width}&height={height}&board=" + "".join([_DIGITS[value] for value in values])
    if start is not None:
        query += f"&start={start[0]}-{start[1]}"
    return query + ("&noguess=1" if no_guess else "")


def _digit_count(width: int, height: int) -> int:
    return (width * height + _CELLS_A_DIGIT - 1) // _CELLS_A_DIGIT


def _bad_board(width: int, height: int) -> InputError:
    length = _digit_count(width, height)
    message = f"board must be {length} characters from 0-9 and a-v that give the mines"
    return InputError("mines.link.board", message, length=length)


def _read_layout(text: str, width: int, height: int) -> list[Cell]:
    if len(text) != _digit_count(width, height):
        raise _bad_board(width, height)
    indices = []
    for digit, character in enumerate(text.lower()):
        value = _DIGITS.find(character)
        if value < 0:
            raise _bad_board(width, height)
        first = digit * _CELLS_A_DIGIT
        indices += [first + place for place in range(_CELLS_A_DIGIT) if value & 16 >> place]
    if not 0 < len(indices) < width * height or indices[-1] >= width * height:
        raise _bad_board(width, height)
    return [divmod(index, width) for index in indices]


def _read_start(text: str, width: int, height: int, mines: list[Cell]) -> Cell:
    row, _, col = text.partition("-")
    if row.isdigit() and col.isdigit() and max(map(ord, text)) < 128 and len(text) <= 5:
        cell = (int(row), int(col))
        if cell[0] < height and cell[1] < width and cell not in mines:
            return cell
    message = f"start must be a safe cell from 0-0 to {height - 1}-{width - 1}"
    raise InputError("mines.link.start", message, row=height - 1, col=width - 1)
