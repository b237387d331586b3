"""Gomoku, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.results import ResultSchema


class GomokuKind(GameKind):
    name = "gomoku"

    def schema(self) -> ResultSchema:
        from engine.gomoku.results import SCHEMA

        return SCHEMA
