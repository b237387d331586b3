"""The figures by which speed players compare games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import MINE, count_numbers, neighbour_table
from .game import CHORD, CLICK_CHORD, DIGITS, FLAG, MARK, OPEN

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..aliases import Cell
    from .game import Game


def three_bv(width: int, height: int, mines: Iterable[Cell]) -> int:
    """The fewest left clicks that clear the board."""
    return len(_needed_clicks(width, height, count_numbers(width, height, mines)))


def game_figures(game: Game) -> dict[str, int]:
    """``bbbv``, the part of it ``solved``, and the ``left``, ``right`` and ``chord`` clicks."""
    needed = _needed_clicks(game.width, game.height, game.numbers)
    states = game.states
    kinds = [move.kind for move in game.record.line()]
    return {
        "bbbv": len(needed),
        "solved": sum(1 for cells in needed if all(states[index] in DIGITS for index in cells)),
        "left": kinds.count(OPEN),
        "right": kinds.count(FLAG) + kinds.count(MARK),
        "chord": kinds.count(CHORD) + kinds.count(CLICK_CHORD),
    }


def speed(solved: int, milliseconds: int) -> float | None:
    """3BV a second, or None for a game that took no time."""
    return solved * 1000 / milliseconds if milliseconds > 0 else None


def efficiency(solved: int, clicks: int) -> float:
    """3BV a click. Chording can take it above 1."""
    return solved / clicks if clicks else 0.0


def _needed_clicks(width: int, height: int, numbers: bytearray) -> list[list[int]]:
    """The zeros of each opening, and each number that no opening reaches."""
    neighbours = neighbour_table(width, height)
    reached = bytearray(len(numbers))
    needed = []
    for first, number in enumerate(numbers):
        if number == 0 and not reached[first]:
            reached[first] = 1
            zeros = [first]
            for index in zeros:
                for other in neighbours[index]:
                    if not reached[other]:
                        reached[other] = 1
                        if numbers[other] == 0:
                            zeros.append(other)
            needed.append(zeros)
    for index, number in enumerate(numbers):
        if number != MINE and not reached[index]:
            needed.append([index])
    return needed
