"""Sending a few words and a link to someone."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import to_js

from ui.game.share_dialog import ShareDialog
from ui.platform.language import t
from ui.storage.browser import settings
from ui.widgets import clipboard
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.game.message import Message
    from ui.game.share_dialog import Way


def share(message: Message, on_cancel: Callable[[], object] | None = None) -> None:
    """By the system's Share where there is one, or else as text that ends with the link."""

    def failed(error: Any) -> None:
        if error.name != "AbortError":  # which is the player's own Cancel
            copy(message, t("sharing.copied"))
        elif on_cancel is None:
            _offer_more(message, t("sharing.not-sent"))
        else:
            on_cancel()

    if hasattr(js.navigator, "share"):
        sharing = js.navigator.share(to_js({"text": message.words(), "url": message.link()}))
        sharing.then(lambda *_: _offer_more(message, t("sharing.sent")), failed)
    else:
        copy(message, t("sharing.copied"))


def copy(message: Message, confirmation: str) -> None:
    """Where the browser refuses, the text is shown to copy by hand."""
    clipboard.write(
        message.text(),
        lambda: _offer_more(message, confirmation),
        lambda: ShareDialog(message, "text"),
    )


def _offer_more(message: Message, news: str) -> None:
    """The offer goes as soon as the player does anything else, since it may lie over the board."""
    is_unsigned = message.is_signed and not settings.get("name")
    if not (message.embed or is_unsigned):
        toast(news)
        return

    def pressed(event: Any) -> None:
        if event.type != "pointerdown" or event.target.closest(".toast") is None:
            close()

    label = t("sharing.sign" if is_unsigned else "sharing.more")
    way: Way = "text" if is_unsigned else "qr"
    close = toast(news, label, lambda: ShareDialog(message, way), stays=False)
    for name in ("pointerdown", "hashchange"):
        js.window.addEventListener(name, pressed, to_js({"once": True}))
