"""Help during a game: hints, the odds and watching the solver, kept out of each other's way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.mines.hinting import Hinting
from ui.mines.odds import Odds
from ui.mines.watching import Watching

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from ui.mines.session import Session
    from ui.mines.view import MinesView
    from ui.platform.dom import Element


class Coach:
    def __init__(
        self,
        session: Session,
        view: MinesView,
        notices: Element,
        move: Callable[[str, Cell], object],
    ) -> None:
        self._session = session
        self._hinting = Hinting(session, view, notices)
        self._odds = Odds(session, view, notices)
        self._watching = Watching(session, view, notices, move)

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
