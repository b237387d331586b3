"""Saving a file, with other ways for the browsers inside apps, which drop downloads in silence."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import to_js

from ui.platform import files, guard
from ui.platform.dom import button, document, el
from ui.platform.language import t
from ui.platform.user_agent import is_in_app
from ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from typing import Any

    from ui.platform.dom import Element

_SNIFFED_BYTES = 512


def drops_downloads() -> bool:
    return is_in_app(js.navigator.userAgent, bool(guard.read(js.navigator, "standalone")))


def save(name: str, data: bytes | str, media_type: str = "application/octet-stream") -> None:
    """Save bytes, or text as UTF-8."""

    async def offer() -> None:
        await show_other_ways(name, await files.to_blob(data, media_type))

    if drops_downloads():
        guard.spawn(offer())
    else:
        files.download(name, data, media_type)


def save_blob(name: str, blob: Any) -> None:
    if drops_downloads():
        guard.spawn(show_other_ways(name, blob))
    else:
        files.download_blob(name, blob)


async def show_other_ways(name: str, blob: Any, abridged: tuple[Any, str] | None = None) -> None:
    """Offer to copy or share a file. ``abridged`` is a Blob to copy in its place, and why."""
    status = el("p", {"role": "status"})
    actions = [button(t("saving.download"), lambda: files.download_blob(name, blob), "download")]
    file = js.File.new(js.Array.of(blob), name, to_js({"type": blob.type}))
    actions += _share_button(file, status)
    if blob.type.startswith("image/"):
        # An app saves a picture at a long press, but not one from a blob: URL.
        picture = el("img", {"src": await files.data_url(file), "alt": name})
        content = [el("p", None, t("saving.picture")), picture]
    elif await _is_text(blob):
        box = await _text_box(name, abridged[0] if abridged else blob)
        note = el("p", "note", abridged[1]) if abridged else None
        content = [el("p", None, t("saving.text")), note, box]
        actions.append(button(t("saving.copy"), lambda: _copy(box, status), "", "primary", "copy"))
    else:
        content = [el("p", None, t("saving.binary"))]
    why = el("p", None, t("saving.in-app")) if drops_downloads() else None
    Dialog(name, why, *(content + [status]), actions=actions, style="saving").show_modal()


def _share_button(file: Any, status: Element) -> list[Element]:
    def refused(error: Any) -> None:
        if error.name != "AbortError":  # the player's own choice
            status.textContent = t("saving.not-shared")

    def share() -> None:
        js.navigator.share(shared).catch(refused)

    shared = to_js({"files": js.Array.of(file)})
    can_share = hasattr(js.navigator, "canShare") and js.navigator.canShare(shared)
    return [button(t("saving.share"), share, "upload", action="share-file")] if can_share else []


async def _is_text(blob: Any) -> bool:
    start = await blob.slice(0, _SNIFFED_BYTES).text()
    return all(character >= " " or character in "\t\r\n" for character in start)


async def _text_box(name: str, blob: Any) -> Element:
    box = el("textarea", {"readonly": True, "rows": 4, "wrap": "off", "aria-label": name})
    # The text stays on the browser's side: it may be larger than MicroPython's heap.
    await blob.text().then(box.append.bind(box))
    return box


def _copy(box: Element, status: Element) -> None:
    box.focus()
    box.select()
    # Apps refuse `navigator.clipboard`, and still allow this.
    status.textContent = t("saving.copied" if document.execCommand("copy") else "saving.not-copied")
