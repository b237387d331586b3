"""Gives the engine jschardet and the browser's decoder: MicroPython has only UTF-8."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
import ubinascii
from jsffi import to_js

from engine import text
from engine.errors import InputError
from ui.platform import guard
from ui.platform.libraries import load_library

if TYPE_CHECKING:
    from typing import Any

_BYTE_VALUES = js.Map.new()  # by their two hex digits
_UNICODE = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be"
# Where TextDecoder has another name than the detector's. Its own "ascii" is Windows-1252.
_LABELS = {
    "ascii": "utf-8",
    "cp932": "shift_jis",
    "cp949": "euc-kr",
    "utf-8-sig": "utf-8",
    "utf-16-be": "utf-16be",
    "utf-16-le": "utf-16le",
}


async def load() -> None:
    """Await this before the engine reads bytes. InputError if jschardet cannot be fetched."""
    if not await load_library("jschardet", "jschardet/jschardet.min.js"):
        raise InputError("files.no-detector", "the encoding detector could not be fetched")
    text.use_codec(lambda data: _detect(_array(data), text.ENCODINGS), _decode)


async def unicode_form(start: Any) -> str:
    """TextDecoder's name for the form of Unicode that a file with these first bytes is in."""
    await load()
    return _label(_detect(start, _UNICODE) or "utf-8", start)


def _detect(array: Any, candidates: str) -> str | None:
    options = to_js({"detectEncodings": candidates.split()})
    encoding: str | None = guard.call(js.jschardet, "detect", array, options).encoding
    return encoding


def _decode(data: bytes, encoding: str, errors: str) -> str:
    array, options = _array(data), to_js({"fatal": errors == "strict"})
    try:
        decoder = guard.construct("TextDecoder", _label(encoding, array), options)
        return str(guard.call(decoder, "decode", array))
    except guard.BrowserError as error:
        raise ValueError(str(error))


def _label(encoding: str, array: Any) -> str:
    name = encoding.lower()
    if name == "utf-16":  # TextDecoder does not take the order from the byte-order mark
        return "utf-16be" if array.at(0) == 0xFE else "utf-16le"
    return _LABELS.get(name, name)


def _array(data: bytes) -> Any:
    # One string crosses to JavaScript far faster than its bytes one by one.
    if hasattr(js.Uint8Array, "fromBase64"):  # and this takes a tenth of the time of the rest
        return js.Uint8Array.fromBase64(ubinascii.b2a_base64(data).decode())
    if not _BYTE_VALUES.size:
        for value in range(256):
            _BYTE_VALUES.set(f"{value:02x}", value)
    digits = ubinascii.hexlify(data).decode()
    pairs = (
        js.String.prototype.match.call(digits, js.RegExp.new("..", "g")) if data else js.Array.new()
    )
    return js.Uint8Array.new(pairs.map(js.Reflect.get(_BYTE_VALUES, "get"), _BYTE_VALUES))
