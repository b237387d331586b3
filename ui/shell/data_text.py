"""An export as text to copy and paste, for a browser that neither saves nor opens files."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.dom import button, el
from ui.platform.language import t
from ui.widgets.dialog import Dialog
from ui.widgets.saving import show_other_ways

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A phone's clipboard may drop a longer text, and not say so.
_MOST_BYTES = 400_000


async def show_export(name: str, blob: Any) -> None:
    """Replays are most of a large export, so its text goes without them."""
    abridged = None
    if blob.size > _MOST_BYTES:
        export = await js.Response.new(blob).json()
        if export.replays.length:
            export.replays = js.Array.new()
            parts = await js.Promise.resolve(export).then(js.JSON.stringify).then(js.Array.of)
            abridged = js.Blob.new(parts), t("storage.text.abridged")
    await show_other_ways(name, blob, abridged)


def ask_for_export(on_file: Callable[[Any], object]) -> None:
    """Pass on what is pasted, as a File."""

    def accept() -> None:
        # By way of a form, so that the text never has to fit into MicroPython's heap.
        file = js.File.new(js.FormData.new(form).getAll("text"), t("storage.text.pasted"))
        dialog.close()
        on_file(file)

    label = t("storage.text.prompt")
    box = el("textarea", {"name": "text", "rows": 4, "wrap": "off", "aria-label": label})
    box.spellcheck, box.autofocus = False, True
    form = el("form", None, box)
    actions = [button(t("storage.text.import"), accept, "", "primary", "read")]
    dialog: Dialog = Dialog(label, form, actions=actions, style="saving").show_modal()
