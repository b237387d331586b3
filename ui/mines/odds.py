"""The overlay of each covered cell's chance of a mine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .consultation import Consultation

if TYPE_CHECKING:
    from engine.aliases import Data

    from ..dom import Element
    from .session import Session
    from .table import Table


class Odds:
    def __init__(self, session: Session, table: Table, notices: Element) -> None:
        self._session = session
        self._table = table
        self._consultation = Consultation(session, notices, self.stop)
        self._is_on = False

    def toggle(self) -> None:
        if self._is_on:
            self.stop()
        else:
            self._is_on = True
            self._table.set_pressed("odds", True)
            self.refresh()

    def refresh(self) -> None:
        game = self._session.game
        if game.is_over:
            self.stop()
        elif self._is_on and game.status == "ready":  # the first click has no risk to show
            self._consultation.cancel()
            self._table.board.show_odds(())
            self._table.show_legend("odds-later")
        elif self._is_on:
            # The old figures stay for the moment that the new ones take, or they would flicker.
            self._consultation.ask("mines.probabilities", self._answered)

    def stop(self) -> None:
        if self._is_on:
            self._is_on = False
            self._consultation.cancel()
            self._table.set_pressed("odds", False)
            self._table.show_legend("")
            self._table.board.show_odds(())

    def _answered(self, answer: Data) -> None:
        self._session.make_practice()
        self._table.show_state(self._session)
        self._table.board.show_odds(answer["cells"])
        self._table.show_legend("odds" if answer["exact"] else "estimate")
