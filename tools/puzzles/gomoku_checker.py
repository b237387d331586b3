"""Checks a forced win with the rules alone.

The search only suggests the attacker's moves. Every reply is tried here, on the game's own board
and Renju code, so a fault in the search's patterns or its lists of defences cannot pass a win.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.gomoku.board import Board
from engine.gomoku.renju import foul_at
from engine.gomoku.rules import BLACK, EMPTY, RENJU, WHITE, other
from engine.gomoku.searcher import Searcher

_NODES = 2_000_000


class Checker:
    """Answers for one attacker, on a board that it changes and puts back."""

    def __init__(self, searcher: Searcher, board: Board, attacker: str) -> None:
        self._searcher = searcher
        self._board = board
        self._attacker = attacker
        self._defender = other(attacker)
        self._won: set[tuple[str, ...]] = set()

    def wins(self) -> bool:
        """Whether the attacker, to move, is shown to win against every defence."""
        if self._five_points(self._attacker):
            return True
        board = self._board
        key = tuple(board.points)
        if key in self._won:
            return True
        stones = board.cells(BLACK), board.cells(WHITE)
        self._searcher.set_position(board.size, board.rule, *stones, self._attacker)
        line = self._searcher.forced_win(nodes=_NODES).line
        if not line or not self._is_legal(board.point(line[0]), self._attacker):
            return False
        with self._stone(board.point(line[0]), self._attacker):
            is_won = all(self.wins_after(reply) for reply in self._replies())
        if is_won:
            self._won.add(key)
        return is_won

    def wins_after(self, reply: int) -> bool:
        """The same, once the defender has played on this point."""
        if self._board.five(reply, self._defender):
            return False
        with self._stone(reply, self._defender):
            return self.wins()

    def _replies(self) -> list[int]:
        """The defender's legal moves, less those seen to lose to a five or an open four at once."""
        board, attacker, defender = self._board, self._attacker, self._defender
        replies = self._five_points(defender)
        if replies:
            return replies
        fives = self._five_points(attacker)
        if fives:
            return [point for point in fives if self._is_legal(point, defender)]
        crowded = board.crowded_points(attacker)
        threats = [point for point, counts in crowded.items() if max(counts) >= 3]
        threats = [point for point in threats if self._makes_two_fives(point)]
        for point, held in enumerate(board.points):
            if held == EMPTY:
                with self._stone(point, defender):
                    is_four = any(board.fours(point, step, defender) for step in board.steps)
                    is_idle = not is_four and any(map(self._makes_two_fives, threats))
                if not is_idle and self._is_legal(point, defender):
                    replies.append(point)
        return replies

    def _makes_two_fives(self, point: int) -> bool:
        board, attacker = self._board, self._attacker
        if not self._is_legal(point, attacker):
            return False
        return sum(len(board.fours(point, step, attacker)) for step in board.steps) > 1

    def _five_points(self, colour: str) -> list[int]:
        board = self._board
        crowded = board.crowded_points(colour).items()
        return [point for point, counts in crowded if max(counts) > 3 and board.five(point, colour)]

    def _is_legal(self, point: int, colour: str) -> bool:
        board = self._board
        is_restricted = board.rule == RENJU and colour == BLACK
        return board.points[point] == EMPTY and not (is_restricted and foul_at(board, point))

    @contextmanager
    def _stone(self, point: int, colour: str) -> Iterator[None]:
        self._board.points[point] = colour
        try:
            yield
        finally:
            self._board.points[point] = EMPTY
