"""Lends the browser's text decoder to the engine: MicroPython knows only UTF-8."""

from __future__ import annotations

import json

import js

from engine import text


def install() -> None:
    """Call this before reading a text file in the page."""
    text.use_codec(_decode)


def _decode(data: bytes, encoding: str) -> str:
    # One string crosses to JavaScript far faster than its bytes one by one.
    array = js.Uint8Array.new(js.JSON.parse(json.dumps(list(data))))
    return str(js.TextDecoder.new(encoding).decode(array))
