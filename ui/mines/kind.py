"""Minesweeper, as shared code sees it."""

from __future__ import annotations

from ui.game.kind import GameKind


class MinesKind(GameKind):
    name = "mines"
