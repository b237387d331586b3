"""Plays seeded Expert games. Runs on Python 3.9 too, so that PyPy can play them.

As a script, it takes ``START FIRST_SEED STOP_SEED STEP`` and prints a line for each game.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable

from engine.aliases import Cell
from engine.mines.advice import advise
from engine.mines.layout import lay_mines
from engine.mines.logic_player import OPEN, LogicPlayer
from engine.mines.position import COVERED, Position
from engine.mines.probability import mine_probabilities

WIDTH, HEIGHT, MINES = 30, 16, 99
STARTS = {"corner": ((0, 0), False), "opening": ((3, 3), True)}
"""The first click, and whether it is sure to open an area."""

Player = Callable[[Position], tuple[list[Cell], bool]]
"""Gives the cells to open, and whether that is a guess."""


def best_guess(position: Position) -> tuple[list[Cell], bool]:
    advice = advise(position)
    return advice.cells, advice.risk > 0


def safest_cell(position: Position) -> tuple[list[Cell], bool]:
    """The baseline: the least risk, and among equals the first in reading order."""
    chances = mine_probabilities(position)
    safe = [cell for cell, chance in chances.items() if chance == 0]
    return safe or [min(chances, key=lambda cell: round(chances[cell], 10))], not safe


def play(player: Player, start: str, seed: int, shortcut: bool = True) -> tuple[bool, list[Cell]]:
    """Whether the player wins, and its guesses.

    With ``shortcut`` the cells that one or two numbers prove open without asking the player, which
    meets the same guesses sooner.
    """
    first, opening = STARTS[start]
    mines = lay_mines(WIDTH, HEIGHT, MINES, first, seed, opening=opening)
    logic = LogicPlayer(WIDTH, HEIGHT, [row * WIDTH + col for row, col in mines])
    numbers = list(logic.lacking)
    cells = [first]
    guesses: list[Cell] = []
    while True:
        logic.settle([row * WIDTH + col for row, col in cells])
        if shortcut:
            logic.advance(WIDTH * HEIGHT)
        seen = [n if state == OPEN else COVERED for n, state in zip(numbers, logic.states)]
        if seen.count(COVERED) == MINES:
            return True, guesses
        cells, guessed = player(Position(WIDTH, HEIGHT, MINES, seen))
        if guessed:
            guesses += cells
        if not mines.isdisjoint(cells):
            if not guessed:
                raise AssertionError(f"seed {seed}: a mine was called safe")
            return False, guesses


if __name__ == "__main__":
    for game in range(*map(int, sys.argv[2:])):
        outcomes = [play(each, sys.argv[1], game) for each in (best_guess, safest_cell)]
        print(json.dumps([game, *outcomes]), flush=True)
