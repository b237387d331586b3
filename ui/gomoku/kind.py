"""Gomoku, as shared code sees it."""

from __future__ import annotations

from ui.game.kind import GameKind


class GomokuKind(GameKind):
    name = "gomoku"
