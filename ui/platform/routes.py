"""The page's address: ``#/GAME[/PAGE][?name=value&…]``."""

from __future__ import annotations

import js

from engine.address import parse


def current() -> tuple[str, str, dict[str, str]]:
    """The game, the page and the query of the address, none of them checked."""
    return parse(js.location.hash)


def go(route: str) -> None:
    """Open a route such as ``#/mines/stats``."""
    js.location.hash = route


def show(route: str) -> None:
    """Open a route afresh, even if it is the one on show."""
    if js.location.hash == route:
        js.window.dispatchEvent(js.Event.new("hashchange"))
    else:
        go(route)


def visit(route: str) -> None:
    """Open a route. From the board of its own game it does so at once, adding no history."""
    if parse(route)[:2] == current()[:2] and not current()[1]:
        replace(route)
    show(route)


def replace(route: str) -> None:
    """Correct the address without opening anything or adding to the history."""
    if js.location.hash != route:
        js.history.replaceState(None, "", route)


def can_link() -> bool:
    """False in a single file that knows of no published site: its own address is of no use."""
    return bool(_site())


def link(route: str) -> str:
    """The whole URL of a route, to share. Offer it only if ``can_link``."""
    return _site() + route


def _site() -> str:
    published: str | None = js.document.documentElement.getAttribute("data-one-file")
    return str(js.location.href).split("#")[0].split("?")[0] if published is None else published
