"""Another program's view of a Gomoku position."""

import re

from engine.aliases import Cell
from tools.matches.players import Piskvork


class Adviser(Piskvork):
    """A Piskvork brain whose messages include ``Eval 123`` or ``Eval +M5``, as Rapfi's do."""

    _score = ""

    def opinion(self, moves: list[Cell]) -> tuple[Cell | None, str]:
        """Its move and its score for the side to move. A forced move may come without a score."""
        self._score = ""
        return self.move(moves), self._score

    def _listen(self) -> None:
        assert self._process.stdout is not None
        for line in self._process.stdout:
            if score := re.search(r"Eval ([-+]?M?\d+)", line):
                self._score = score[1]
            self._replies.put(line.strip())
        self._replies.put(None)
