"""What shared code asks of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.results import ResultSchema


class GameKind:
    name = ""

    def schema(self) -> ResultSchema:
        """What its results hold and how they rank."""
        from engine.results import ResultSchema

        return ResultSchema(self.name)
