"""Gomoku, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.results import ResultSchema
    from ui.game.results import ResultWords


class GomokuKind(GameKind):
    name = "gomoku"

    def schema(self) -> ResultSchema:
        from engine.gomoku.results import SCHEMA

        return SCHEMA

    def result_words(self) -> ResultWords:
        from ui.gomoku.results import GomokuResultWords

        return GomokuResultWords(self.schema())
