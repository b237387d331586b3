"""Sending a few words and a link to someone."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import to_js

from ui.platform.language import t
from ui.widgets.clipboard import copy

if TYPE_CHECKING:
    from typing import Any


def share(words: str, link: str) -> None:
    """By the system's Share where there is one, or else as text that ends with the link."""

    def copy_instead(error: Any = None) -> None:
        if error is None or error.name != "AbortError":  # which is the player's own Cancel
            copy(words + " " + link, t("result.copied"))

    if hasattr(js.navigator, "share"):
        js.navigator.share(to_js({"text": words, "url": link})).catch(copy_instead)
    else:
        copy_instead()
