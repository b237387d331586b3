"""Gomoku, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.puzzle_file import Entry
    from engine.results import ResultSchema
    from ui.game.results import ResultWords
    from ui.review.game_review import GameReview
    from ui.train.puzzle_set import PuzzleSet


class GomokuKind(GameKind):
    name = "gomoku"

    def schema(self) -> ResultSchema:
        from engine.gomoku.results import SCHEMA

        return SCHEMA

    def result_words(self) -> ResultWords:
        from ui.gomoku.results import GomokuResultWords

        return GomokuResultWords(self.schema())

    def game_review(self) -> GameReview:
        from ui.gomoku.review.game_review import GomokuReview

        return GomokuReview()

    def puzzle_set(self, entries: list[Entry]) -> PuzzleSet:
        from ui.gomoku.train.puzzle_set import GomokuPuzzles

        return GomokuPuzzles(self.name, entries)
