"""Reads a list of moves as people type it: ``h8i9j10``, ``1. H8 2. I9``, ``黑h8，白i9``."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from ..text import narrow
from .notation import PASS
from .rules import BLACK, WHITE, other

if TYPE_CHECKING:
    from ..aliases import Cell

MAX_LENGTH = 20000

_SEPARATORS = " \t\r\n,;.:-()[]#/|>!?*'\"`–—→…·“”‘’【】第手步方棋子"
_CIRCLED_NUMBERS = (("①", "⑳"), ("㉑", "㉟"), ("㊱", "㊿"))
_LABELS = {BLACK: BLACK, WHITE: WHITE, "b": BLACK, "w": WHITE, "黑": BLACK, "白": WHITE}
_SHOWN = 12  # characters of a wrong word that a message quotes


def read_moves(text: str, size: int, turn: str = BLACK) -> list[Cell | None]:
    """The moves, with None for a pass. An InputError names the first one that is wrong.

    Move numbers and colours are checked, so that a typing slip cannot pass for one.
    """
    if len(text) > MAX_LENGTH:
        message = f"a list of moves can have up to {MAX_LENGTH} characters"
        raise InputError("gomoku.read.long-list", message, limit=MAX_LENGTH)
    words = _split(narrow(text).lower())
    words.reverse()
    moves: list[Cell | None] = []
    taken = set()
    while words:
        word = words.pop()
        number = len(moves) + 1
        if word == PASS:
            moves.append(None)
        elif _is_letters(word) and len(word) == 1 and words and _is_digits(words[-1]):
            name = word + words.pop()
            cell = (size - int(name[1:10]), ord(word) - ord("a"))
            if not (0 <= cell[0] < size and cell[1] < size):
                raise off_board(number, name, size)
            if cell in taken:
                raise occupied(number, name)
            taken.add(cell)
            moves.append(cell)
        elif not (words and _announces(word, number, turn)):
            raise unreadable(number, word)
    return moves


def unreadable(number: int, text: str) -> InputError:
    text = text[:_SHOWN]
    message = f"move {number}: {text!r} is not a point"
    return InputError("gomoku.read.unreadable", message, move=number, text=text)


def off_board(number: int, name: str, size: int) -> InputError:
    name = name[:_SHOWN]
    message = f"move {number}: {name} is off the {size}x{size} board"
    last = chr(ord("a") + size - 1) + str(size)
    return InputError(
        "gomoku.read.off-board", message, move=number, point=name, size=size, last=last
    )


def occupied(number: int, name: str) -> InputError:
    message = f"move {number}: {name} is occupied"
    return InputError("gomoku.read.occupied", message, move=number, point=name)


def _announces(word: str, number: int, turn: str) -> bool:
    """Whether this is the coming move's colour, or its number, by moves or by pairs."""
    if _is_digits(word):
        return int(word[:10]) in (number, (number + 1) // 2)
    return _LABELS.get(word) == (turn if number % 2 else other(turn))


def _is_digits(word: str) -> bool:
    return "0" <= word[0] <= "9"


def _is_letters(word: str) -> bool:
    return "a" <= word[0] <= "z"


def _is_separator(character: str) -> bool:
    is_circled = any(first <= character <= last for first, last in _CIRCLED_NUMBERS)
    return is_circled or character in _SEPARATORS


def _split(text: str) -> list[str]:
    """Runs of letters, runs of digits, and any other character that is no separator."""
    runs: list[list[str]] = []
    before = ""
    for character in text.replace(PASS, " " + PASS + " "):
        kind = "digit" if _is_digits(character) else "letter" if _is_letters(character) else ""
        if kind and kind == before:
            runs[-1].append(character)
        elif kind or not _is_separator(character):
            runs.append([character])
        before = kind
    return ["".join(run) for run in runs]
