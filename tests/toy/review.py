"""The replay of Lights."""

from ui.review.game_review import GameReview

from .screen import Board


class LightsReview(GameReview):
    def __init__(self):
        super().__init__(Board())

    def show(self, step, _is_paused):
        self.board.light([move.cell[1] for move in self.moves[:step]])
