"""Gomoku's puzzles: their grades and emblems."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.puzzles.daily import daily_puzzle
from ui.gomoku.train.attempt import GomokuAttempt
from ui.train.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from engine.puzzle_file import Entry

_GRADES = {"five": "start", "double-threat": "easy", "fours": "middle", "long-threats": "hard"}
_EMBLEMS = {
    "five": "xxxx+",
    "block": "xoooo+",
    "open-four": "_xxx+_",
    "double-threat": "oxxx+",
    "which-end": "+ooo+",
    "fours": "ox+xx",
    "threats": "_x+x_",
    "hidden-threat": "_o+o_",
    "renju": "oo+oo",
    "long-threats": "x+_x_",
    "deep-defence": "o_+_o",
    "master": "xo+xo",
}


class GomokuPuzzles(PuzzleSet):
    attempt_class = GomokuAttempt
    grades = _GRADES
    emblems = _EMBLEMS

    def of_day(self, day: int) -> Entry:
        group, number = daily_puzzle(day)
        return self.in_group(group)[number - 1]
