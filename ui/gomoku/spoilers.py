"""Analysing a game's position anywhere else, as in a study or by a link, is help with it too."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.gomoku.rules import COLOURS

if TYPE_CHECKING:
    from engine.gomoku.match import GomokuMatch
    from engine.gomoku.state import State
    from ui.game.session import Session

_LEAST_STONES = 4  # a shorter game begins too many others to be recognised inside one


class Spoilers:
    """Knows the positions of the games that were under way when it was made."""

    def __init__(self, session: Session[GomokuMatch]) -> None:
        self._session = session
        self._games: list[tuple[str, int, list[tuple[int, str]]]] = []
        saved = [game.match for game in session.store.games("gomoku").under_way()]
        for match in cast("list[GomokuMatch]", saved) + [session.match] * session.is_under_way:
            board = match.game.state.board
            stones = [(at, side) for at, side in enumerate(board.points) if side in COLOURS]
            if not match.record.helped:
                self._games.append((match.record.id, board.size, stones))

    def analysed(self, state: State) -> None:
        """Note help with each game that has this position, or that it goes on from."""
        board = state.board
        taken = sum(map(board.points.count, COLOURS))
        for game in list(self._games):
            identity, size, stones = game
            is_telling = len(stones) == taken or len(stones) >= _LEAST_STONES
            if size == board.size and is_telling and all(board.points[a] == s for a, s in stones):
                self._games.remove(game)
                self._session.note_help(identity)
