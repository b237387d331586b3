"""Minesweeper in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.aliases import Cell


def play_board(width: int, height: int, mines: Iterable[Cell], start: Cell | None = None) -> None:
    """Start a game on a known layout. It sets no record."""
    from engine.mines.links import board_query
    from ui.platform import routes
    from ui.storage import store

    routes.go("#/mines?" + board_query(width, height, mines, start) + "&try=" + store.new_id())
