"""What shared code asks of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.results import ResultSchema
    from ui.game.results import ResultWords


class GameKind:
    name = ""

    def schema(self) -> ResultSchema:
        """What its results hold and how they rank."""
        from engine.results import ResultSchema

        return ResultSchema(self.name)

    def result_words(self) -> ResultWords:
        """Its results in the player's language."""
        from ui.game.results import ResultWords

        return ResultWords(self.schema())
