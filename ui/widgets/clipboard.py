"""Copying text."""

from __future__ import annotations

import js

from ui.platform.dom import el
from ui.platform.language import t
from ui.widgets.dialog import Dialog
from ui.widgets.toast import toast


def copy(text: str, message: str) -> None:
    """Copy text and say ``message``; where the browser refuses, show the text to copy by hand."""

    def show(_error: object = None) -> None:
        box = el("input", {"readonly": True, "value": text, "aria-label": t("files.copy")})
        Dialog(t("files.copy"), box).show_modal()
        box.focus()
        box.select()

    if hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(text).then(lambda *_: toast(message), show)
    else:
        show()
