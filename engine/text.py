"""Text as people save and type it: any usual encoding, line end or character width."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Detector = Callable[[bytes], str | None]
    Decoder = Callable[[bytes, str, str], str]

# What the detector chooses among. A record has little text, so more choices mean more errors.
ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5 cp932 cp949 cp1251 cp1252"
)

_NARROW_FORMS = {"\u3000": " ", "\u00a0": " ", "\u202f": " ", "、": ",", "。": "."}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"


def _chardet(data: bytes) -> str | None:
    import chardet  # late: neither the page nor its workers have it

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS.split())
    return found["encoding"]


_detect: Detector = _chardet
_decode: Decoder = bytes.decode


def use_codec(detect: Detector, decode: Decoder) -> None:
    """Replace chardet and ``bytes.decode``, since MicroPython has only UTF-8."""
    global _detect, _decode
    _detect, _decode = detect, decode


def decode(data: bytes | str, declared: str = "") -> str:
    """The text of a file or a paste, with ``\\n`` as its only line end. It never fails."""
    text = data if isinstance(data, str) else _from_bytes(bytes(data), declared)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Not `lstrip`: MicroPython strips byte by byte, which would cut a full-width character.
    return (text[1:] if text.startswith("\ufeff") else text).rstrip("\x00\x1a")


def _from_bytes(data: bytes, declared: str) -> str:
    if declared:
        try:
            return _decode(data, declared, "strict")
        except (LookupError, ValueError):
            pass  # a declaration that the decoder rejects counts as none
    return _decode(data, _detect(data) or "utf-8", "replace")


def without_controls(text: str, keep: str = "") -> str:
    """Text with a space for each control character, other than those to ``keep``."""
    for code in range(32):
        if chr(code) not in keep:
            text = text.replace(chr(code), " ")
    return text


def narrow(text: str) -> str:
    """Text with full-width letters, digits, punctuation and spaces as their ASCII forms."""
    if len(text.encode()) == len(text):
        return text
    return "".join([_narrow_form(character) for character in text if character not in _INVISIBLE])


def _narrow_form(character: str) -> str:
    code = ord(character)
    if 0xFF01 <= code <= 0xFF5E:
        return chr(code - 0xFEE0)
    return _NARROW_FORMS.get(character, character)
