"""Minesweeper, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.results import ResultSchema


class MinesKind(GameKind):
    name = "mines"

    def schema(self) -> ResultSchema:
        from engine.mines.results import SCHEMA

        return SCHEMA
