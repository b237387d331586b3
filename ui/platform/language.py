"""The player's language: strings, and numbers and dates as it writes them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from jsffi import to_js

from ui.platform.dom import root

if TYPE_CHECKING:
    from engine.aliases import Data
    from engine.errors import InputError

NAMES = {"en": "English", "zh": "简体中文"}
_TAGS = {"en": "en", "zh": "zh-CN"}
_strings: Data = {}


def use(choice: str) -> None:
    """Speak ``en`` or ``zh``; anything else means the browser's language."""
    code = choice if choice in NAMES else _preferred()
    _strings.clear()
    _load(code)
    root.lang = _TAGS[code]


def _load(name: str) -> None:
    with open("lang/" + name + ".json", encoding="utf-8") as file:
        _strings.update(json.loads(file.read()))


def current() -> str:
    return str(root.lang)[:2]


def _preferred() -> str:
    for tag in js.navigator.languages.join(",").lower().split(","):
        if tag.split("-")[0] in NAMES:
            return str(tag[:2])
    return "en"


def t(key: str, **values: object) -> str:
    """The string for ``key`` with its ``{blanks}`` filled; ``count`` chooses a plural form."""
    if key not in _strings:
        _load(current() + ".late")
    text: str | dict[str, str] = _strings[key]
    if isinstance(text, dict):
        text = text["one" if values.get("count") == 1 and "one" in text else "other"]
    return text.format(**values) if values else text


def error_text(error: InputError) -> str:
    return t(error.code, **error.details)


def seconds(milliseconds: int, decimals: int = 1) -> str:
    """A time in seconds, cut short as a stopwatch does, never rounded up."""
    whole, part = divmod(int(milliseconds), 1000)
    return str(whole) + "." + str(1000 + part)[1 : 1 + decimals] if decimals else str(whole)


def percent(share: float) -> str:
    """A share of 1 as a percentage that reads 0% or 100% only when it is exactly so."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    tenths = round(share * 1000)
    return f"{tenths // 10}.{tenths % 10}%" if tenths % 10 else f"{tenths // 10}%"


def day_text(days: int, **parts: str) -> str:
    """The date that is this many days after 1 January 1970, or ``parts`` as Intl names them."""
    date = js.Date.new(1970, 0, 1 + days)
    return str(date.toLocaleString(root.lang, to_js(parts or {"dateStyle": "medium"})))


def date_text(epoch_milliseconds: int, with_time: bool = False, style: str = "medium") -> str:
    options = {"dateStyle": style}
    if with_time:
        options["timeStyle"] = "short"
    # As a float, because the bridge to JavaScript cuts integers to 32 bits.
    date = js.Date.new(float(epoch_milliseconds))
    return str(date.toLocaleString(root.lang, to_js(options)))
