"""A puzzle: the game so far, and what the side to move has to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..move_list import read_moves
from ..notation import write_moves
from ..rules import check_settings
from ..state import State

if TYPE_CHECKING:
    from ...aliases import Cell

SIZE = 15
WIN = "win"
DEFEND = "defend"


class Puzzle:
    """``line`` serves hints alone, since tries are judged by proof.

    To ``WIN``, it is one way to do it. To ``DEFEND``, it is the defence, followed by the
    opponent's win if there were no such move.
    """

    def __init__(self, goal: str, rule: str, moves: list[Cell], line: list[Cell]) -> None:
        self.goal = goal
        self.rule = rule
        self.moves = moves
        self.line = line

    @classmethod
    def from_fields(cls, fields: list[str]) -> Puzzle:
        goal, rule, moves, first, rest = (fields + [""])[:5]
        return cls(goal, rule, _cells(moves), _cells(first) + _cells(rest))

    def to_fields(self) -> list[str]:
        parts = [part for part in (self.moves, self.line[:1], self.line[1:]) if part]
        return [self.goal, self.rule] + [write_moves(part, SIZE) for part in parts]

    def state(self) -> State:
        """A new state, at the puzzle's position."""
        state = State(check_settings({"size": SIZE, "rule": self.rule}), {})
        for cell in self.moves:
            state.apply(state.turn, cell)
        return state


def _cells(names: str) -> list[Cell]:
    return [cell for cell in read_moves(names, SIZE) if cell is not None] if names else []
