"""Analysing a game's position anywhere else, as in a study or by a link, is help with it too."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.gomoku.rules import COLOURS

if TYPE_CHECKING:
    from engine.gomoku.match import GomokuMatch
    from engine.gomoku.state import State
    from ui.game.session import Session

    Stones = tuple[str, int, list[tuple[int, str]]]
    """A game's id and size, and the index and colour of each of its stones."""

_LEAST_STONES = 4  # a shorter game begins too many others to be recognised inside one


class Spoilers:
    def __init__(self, session: Session[GomokuMatch]) -> None:
        self._session = session
        self._saved = session.store.games("gomoku")
        self._texts: list[str | None] = []
        self._games: list[Stones] = []

    def analysed(self, state: State) -> None:
        """Note help with each game under way that has this position, or that it goes on from."""
        session, board, texts = self._session, state.board, self._saved.texts()
        if texts != self._texts:  # replaying them all is too slow for every move
            self._texts = texts
            saved = [cast("GomokuMatch", game.match) for game in self._saved.under_way()]
            self._games = [_stones(match) for match in saved if not match.record.helped]
        taken = sum(map(board.points.count, COLOURS))
        for identity, size, stones in self._games + [_stones(session.match)] * session.is_under_way:
            is_telling = len(stones) == taken or len(stones) >= _LEAST_STONES
            is_there = size == board.size and all(board.points[at] == side for at, side in stones)
            if stones and is_telling and is_there and not self._saved.was_helped(identity):
                session.note_help(identity)


def _stones(match: GomokuMatch) -> Stones:
    board = match.game.state.board
    stones = [(at, side) for at, side in enumerate(board.points) if side in COLOURS]
    return match.record.id, board.size, stones
