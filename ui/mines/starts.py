"""The ways in which a game starts, each as a fresh record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.game import new_record
from engine.mines.settings import PRESETS, check_no_guess, check_size, preset_name

if TYPE_CHECKING:
    from engine.mines.game import MinesRecord
    from engine.mines.match import MinesMatch
    from ui.storage.settings import Settings


def fresh(size: tuple[int, int, int], no_guess: bool) -> MinesRecord:
    """A random board. Too many mines for a no-guess one raise InputError."""
    if no_guess:
        check_no_guess(*size)
    return new_record(size[0], size[1], size[2], no_guess)


def own_board(match: MinesMatch, settings: Settings) -> tuple[tuple[int, int, int], bool]:
    """The size and No guessing that the player chose, which a daily or a shared board leaves be."""
    if match.record.origin == "random":
        return match.size, match.no_guess
    size = _read_size(settings.get("mines_size"))
    return (size, settings.get("no_guess")) if size else (PRESETS[0][1:], False)


def last_custom_size(match: MinesMatch, settings: Settings) -> tuple[int, int, int]:
    return _read_size(settings.get("custom_size")) or own_board(match, settings)[0]


def _read_size(text: str) -> tuple[int, int, int] | None:
    try:
        width, height, mines = text.split()
        return check_size(width, height, mines)
    except ValueError:
        return None


def remember_board(match: MinesMatch, settings: Settings) -> None:
    if match.record.origin == "random":
        size = "{} {} {}".format(*match.size)
        settings.change("mines_size", size)
        if preset_name(*match.size) == "custom":
            settings.change("custom_size", size)
        settings.change("no_guess", match.no_guess)


def following(match: MinesMatch, settings: Settings) -> MinesRecord:
    """Another board like this one or, after a daily board or a retry, like the player's own."""
    size, no_guess = match.size, match.no_guess
    if match.record.origin in ("daily", "retry"):
        size, no_guess = own_board(match, settings)
    try:
        return fresh(size, no_guess)
    except InputError:  # a shared no-guess board may be denser than ours can be made
        return fresh(size, False)


def retry(match: MinesMatch) -> MinesRecord:
    record = new_record(*match.size, no_guess=match.no_guess)
    record.layout.update(match.record.layout)
    record.origin, record.helped = "retry", True
    record.start, record.just_safe = match.record.start, match.record.just_safe
    return record
