"""Reads the app's addresses, ``#/GAME[/PAGE][?name=value&…]``, alone or as the end of a link."""

from __future__ import annotations

_HEX = "0123456789abcdefABCDEF"


def parse(link: str) -> tuple[str, str, dict[str, str]]:
    """The game, the page and the fields of the query, none of them checked."""
    path, _, query = link.partition("#")[2].partition("?")
    game, _, page = path.strip("/").partition("/")
    pairs = [pair.partition("=") for pair in query.split("&") if pair]
    return game, page, {_unquote(name): _unquote(value) for name, _, value in pairs}


def _unquote(text: str) -> str:
    """``urllib.parse.unquote_plus``, which MicroPython lacks. What is not UTF-8 stays escaped."""
    parts = text.replace("+", " ").split("%")
    pieces = [parts[0].encode()]
    for part in parts[1:]:
        if len(part) > 1 and part[0] in _HEX and part[1] in _HEX:
            pieces.append(bytes([int(part[:2], 16)]) + part[2:].encode())
        else:
            pieces.append(b"%" + part.encode())
    try:
        return b"".join(pieces).decode()
    except UnicodeError:
        return text
