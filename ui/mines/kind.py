"""Minesweeper, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.puzzle_file import Entry
    from engine.results import ResultSchema
    from ui.game.results import ResultWords
    from ui.review.game_review import GameReview
    from ui.train.puzzle_set import PuzzleSet


class MinesKind(GameKind):
    name = "mines"

    def schema(self) -> ResultSchema:
        from engine.mines.results import SCHEMA

        return SCHEMA

    def result_words(self) -> ResultWords:
        from ui.mines.results import MinesResultWords

        return MinesResultWords(self.schema())

    def game_review(self) -> GameReview:
        from ui.mines.review.game_review import MinesReview

        return MinesReview()

    def puzzle_set(self, entries: list[Entry]) -> PuzzleSet:
        from ui.mines.train.puzzle_set import MinesPuzzles

        return MinesPuzzles(self.name, entries)
