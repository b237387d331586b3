"""Text as people save and type it: any usual encoding, line end or character width."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Codec = Callable[[bytes, str], str]

_REPLACEMENT = "\ufffd"

# Each value names the same encoding to Python's codecs and to a browser's TextDecoder.
_LEGACY_ENCODINGS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "gb18030": "gb18030",
    "big5": "big5",
    "shiftjis": "shift_jis",
    "sjis": "shift_jis",
    "eucjp": "euc-jp",
    "euckr": "euc-kr",
    "windows1250": "cp1250",
    "windows1251": "cp1251",
    "cp1251": "cp1251",
    "koi8r": "koi8-r",
}

_NARROW_FORMS = {"\u3000": " ", "\u00a0": " ", "\u202f": " ", "、": ",", "。": "."}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"


def _python_codec(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace")


_codec: Codec = _python_codec


def use_codec(codec: Codec) -> None:
    """Decode with ``codec(data, encoding)``, which gives U+FFFD for what it cannot read.

    MicroPython knows only UTF-8, so the page passes the browser's decoder.
    """
    global _codec
    _codec = codec


def decode(data: bytes, declared: str = "") -> str:
    """The text of a file, with ``\\n`` as its only line end. It never fails.

    UTF-16 and UTF-8 are recognised whatever was ``declared``, since files often declare wrongly.
    Anything else is tried as declared, then as Chinese, then as Western text.
    """
    text = _decode(data, declared).replace("\r\n", "\n").replace("\r", "\n")
    # Not `lstrip`: MicroPython strips byte by byte, which would cut a full-width character.
    return (text[1:] if text.startswith("\ufeff") else text).rstrip("\x00\x1a")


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


def _decode(data: bytes, declared: str) -> str:
    wide = _utf16_order(data)
    if wide:
        return _codec(data, wide)
    try:
        return data.decode()
    except UnicodeError:
        pass
    name = declared.lower().replace("-", "").replace("_", "").strip()
    candidates = [_LEGACY_ENCODINGS[name]] if name in _LEGACY_ENCODINGS else []
    if _high_bytes_come_in_runs(data):
        candidates.append("gb18030")
    for encoding in candidates:
        text = _codec(data, encoding)
        if _REPLACEMENT not in text:
            return text
    return _codec(data, "utf-8" if data.startswith(b"\xef\xbb\xbf") else "cp1252")


def _utf16_order(data: bytes) -> str:
    """Told by the byte-order mark or, without one, by the zero halves of ASCII characters."""
    head = data[:4]
    zeros = [byte == 0 for byte in head]
    if head.startswith(b"\xff\xfe") or zeros == [False, True, False, True]:
        return "utf-16le"
    if head.startswith(b"\xfe\xff") or zeros == [True, False, True, False]:
        return "utf-16be"
    return ""


def _high_bytes_come_in_runs(data: bytes) -> bool:
    """Chinese takes two high bytes a character; an accent in Western text mostly stands alone."""
    high = paired = 0
    after_high = False
    for byte in data:
        if byte > 127:
            high += 1
            paired += after_high
        after_high = byte > 127
    return paired * 3 > high
