"""Help during a game: hints, the odds and watching the solver, kept out of each other's way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .hinting import Hinting
from .odds import Odds
from .watching import Watching

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell

    from ..dom import Element
    from .session import Session
    from .table import Table


class Coach:
    def __init__(
        self, session: Session, table: Table, notices: Element, move: Callable[[str, Cell], object]
    ) -> None:
        self._session = session
        self._hinting = Hinting(session, table, notices)
        self._odds = Odds(session, table, notices)
        self._watching = Watching(session, table, notices, move)

    def give(self, request: str) -> None:
        """``request`` is ``hint``, ``odds`` or ``watch``."""
        if request == "odds":
            self._odds.toggle()
        elif request == "hint":
            self._watching.stop()
            self._hinting.advance()
        else:
            self._hinting.stop()
            self._watching.toggle()

    def board_changed(self) -> None:
        self._hinting.stop()
        self._odds.refresh()
        if self._session.game.is_over:
            self._watching.stop()

    def stop_watching(self) -> None:
        self._watching.stop()

    def stop(self) -> None:
        self._hinting.stop()
        self._odds.stop()
        self._watching.stop()
