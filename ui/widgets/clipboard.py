"""Copying text."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.dom import el
from ui.platform.language import t
from ui.widgets.dialog import Dialog
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable


def write(text: str, on_copied: Callable[[], object], on_refused: Callable[[], object]) -> None:
    if hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(text).then(lambda *_: on_copied(), lambda *_: on_refused())
    else:
        on_refused()


def copy(text: str, message: str) -> None:
    """Copy text and say ``message``; where the browser refuses, show the text to copy by hand."""

    def show() -> None:
        box = el("input", {"readonly": True, "value": text, "aria-label": t("files.copy")})
        Dialog(t("files.copy"), box).show_modal()
        box.focus()
        box.select()

    write(text, lambda: toast(message), show)
