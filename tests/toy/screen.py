"""The board and the screen of Lights."""

from ui.game.play_screen import PlayScreen
from ui.grid.intents import Intents
from ui.grid.view import Grid
from ui.platform.dom import button, el

from .kind import LENGTH


class Board(Grid):
    def __init__(self, intents=None):
        super().__init__("Lights", lambda _row, col, state: f"{col + 1} {state}", intents)
        self.reset(LENGTH, 1, "dark")

    def light(self, lit):
        self.paint(["lit" if col in lit else "dark" for col in range(LENGTH)])


class Input(Intents):
    def __init__(self, session):
        self._session = session

    def primary(self, cell, _device):
        self._session.apply(("light", cell))


class LightsScreen(PlayScreen):
    def __init__(self, session):
        super().__init__(session)
        self._board = Board(Input(session))
        board_card = el(
            "div", "board-card", self._board.element, button("Undo", session.undo, action="undo")
        )
        self.lay_out(self._board, board_card)

    def render(self, _change):
        self._board.light(self.session.match.lit)
        self.results_changed()
