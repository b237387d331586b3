"""Addresses: ``#/GAME[/PAGE][?name=value&…]``."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from ui.widgets.screen import Screen

GAMES = ("mines", "gomoku")
PAGES = ("", "stats", "review", "puzzles")


def current() -> tuple[str, str, dict[str, str]]:
    """The game, the page and the query of the address, none of them checked."""
    path, _, query = js.location.hash[1:].partition("?")
    game, _, page = path.strip("/").partition("/")
    values: dict[str, str] = {}
    if query:
        js.URLSearchParams.new(query).forEach(lambda value, name, _: values.update({name: value}))
    return game, page, values


def go(route: str) -> None:
    """Open a route such as ``#/mines/stats``."""
    js.location.hash = route


def replace(route: str) -> None:
    """Correct the address without opening anything or adding to the history."""
    if js.location.hash != route:
        js.history.replaceState(None, "", route)


def link(route: str) -> str:
    """The whole URL of a route, to share."""
    return str(js.location.href).split("#")[0].split("?")[0] + route


def make_screen(game: str, page: str) -> Screen:
    # Each is imported on first use, which keeps start-up short.
    if page:
        from ui.gomoku.kind import GomokuKind
        from ui.mines.kind import MinesKind

        kind: GomokuKind | MinesKind = GomokuKind() if game == "gomoku" else MinesKind()
    if page == "stats":
        from ui.statistics.screen import StatisticsScreen

        return StatisticsScreen(kind)
    if page == "review":
        from ui.review.screen import ReviewScreen

        return ReviewScreen(kind)
    if page == "puzzles":
        from ui.train.screen import PuzzlesScreen

        return PuzzlesScreen(kind)
    if game == "gomoku":
        from ui.gomoku.screen import GomokuScreen

        return GomokuScreen(game)
    from ui.mines.screen import MinesScreen

    return MinesScreen(game)
