"""The probabilities on a still board of Minesweeper, for those who switch them on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import button, set_flag
from ui.platform.language import t
from ui.widgets.toast import toast
from ui.workers import thinker

if TYPE_CHECKING:
    from engine.aliases import Data
    from engine.mines.game import Game
    from ui.mines.board import MinesBoard
    from ui.workers.request import Failure, Request


class Odds:
    def __init__(self, board: MinesBoard) -> None:
        self._board = board
        self._game: Game | None = None
        self._request: Request | None = None
        self.is_on = False
        self.switch = button(t("review.odds"), self.toggle, "odds", "quiet icon-only", "odds")
        set_flag(self.switch, "aria-pressed", False)

    def toggle(self) -> None:
        self.is_on = not self.is_on
        set_flag(self.switch, "aria-pressed", self.is_on)
        self.follow(self._game)

    def follow(self, game: Game | None) -> None:
        """The board now shows this game; None while it moves, or while it poses a task."""
        self._game = game
        self._board.show_odds(())
        if self._request is not None:
            self._request.cancel()
        if self.is_on and game is not None and game.status == "playing":
            question = {"position": game.visible(), "mines": game.mines}
            self._request = thinker.ask("mines.probabilities", question, self._show, self._failed)

    def _show(self, answer: Data) -> None:
        self._board.show_odds(answer["cells"])
        if not answer["exact"]:
            toast(t("review.position.estimate"))

    def _failed(self, failure: Failure) -> None:
        toast(t(failure.code, **failure.details))
        self.toggle()
