"""The overlay of each covered cell's chance of a mine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.mines.solver_request import SolverRequest

if TYPE_CHECKING:
    from engine.aliases import Data
    from ui.mines.session import Session
    from ui.mines.view import MinesView
    from ui.platform.dom import Element


class Odds:
    def __init__(self, session: Session, view: MinesView, notices: Element) -> None:
        self._session = session
        self._view = view
        self._solver = SolverRequest(session, notices, self.stop)
        self._is_on = False

    def toggle(self) -> None:
        if self._is_on:
            self.stop()
        else:
            self._is_on = True
            self._view.set_pressed("odds", True)
            self.refresh()

    def refresh(self) -> None:
        game = self._session.game
        if game.is_over:
            self.stop()
        elif self._is_on and game.status == "ready":  # the first click has no risk to show
            self._solver.cancel()
            self._view.board.show_odds(())
            self._view.show_legend("odds-later")
        elif self._is_on:
            # The old figures stay for the moment that the new ones take, or they would flicker.
            self._solver.ask("mines.probabilities", self._answered)

    def stop(self) -> None:
        if self._is_on:
            self._is_on = False
            self._solver.cancel()
            self._view.set_pressed("odds", False)
            self._view.show_legend("")
            self._view.board.show_odds(())

    def _answered(self, answer: Data) -> None:
        self._session.make_practice()
        self._view.show_state(self._session)
        self._view.board.show_odds(answer["cells"])
        self._view.show_legend("odds" if answer["exact"] else "estimate")
