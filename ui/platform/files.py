"""Getting things in and out of the page: picking, dropping, pasting, saving and copying."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
import ubinascii  # MicroPython's `binascii` does base64 in Python, 400 times slower
from jsffi import to_js

from engine.errors import InputError
from ui.platform.dom import Timer, document, el
from ui.platform.language import error_text, t
from ui.widgets.dialog import Dialog
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.platform.dom import Element, Event

    OnFile = Callable[[str, bytes], object]

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 4 * MEGABYTE
_DOWNLOAD_MS = 60_000


def pick(on_file: OnFile, accept: str = "", limit: int = MAX_FILE_BYTES) -> None:
    """Let the player choose a file, and pass on its name and bytes."""
    pick_unread(lambda file: read(file, on_file, limit), accept)


def pick_unread(on_pick: Callable[[Element], object], accept: str = "") -> None:
    """Let the player choose a file, and pass on the browser's File."""

    def chosen(event: Event) -> None:
        if event.target.files.length:
            on_pick(event.target.files.item(0))

    chooser = el("input", {"type": "file", "accept": accept or None})
    chooser.onchange = chosen
    # Safari drops the choice if the input has been collected meanwhile.
    _chooser[:] = [chooser]
    chooser.click()


def read(file: Element, on_file: OnFile, limit: int = MAX_FILE_BYTES) -> None:
    """Read a File, or say why not."""
    import asyncio

    name = file.name
    if not 0 <= file.size <= limit:
        toast(t("files.too-large", name=name, limit=limit // MEGABYTE))
        return

    async def loaded() -> None:
        from ui.platform import text_codec

        try:
            await text_codec.load()
        except InputError as error:
            toast(error_text(error))
            return
        _make_room(2 * file.size)
        # Base64 crosses the bridge as one string; a typed array would cross byte by byte.
        url = reader.result
        on_file(name, ubinascii.a2b_base64(url[url.rfind(",") + 1 :]) if "," in url else b"")

    reader = js.FileReader.new()
    reader.onload = lambda _event: asyncio.create_task(loaded())
    reader.onerror = lambda _event: toast(t("files.unreadable", name=name))
    reader.readAsDataURL(file)


def receive(event: Event, on_file: OnFile, on_text: Callable[[str], object]) -> None:
    """Take the file or the text out of a drop or paste event."""
    event.preventDefault()
    transfer = event.dataTransfer if event.type == "drop" else event.clipboardData
    if transfer.files.length:
        read(transfer.files.item(0), on_file)
        return
    try:
        text = transfer.getData("text/plain")
    except MemoryError:
        toast(t("files.paste-too-large"))
        return
    if text.strip():
        on_text(text)


def download(name: str, data: bytes | str, media_type: str = "application/octet-stream") -> None:
    """Save bytes, or text as UTF-8, as a file."""
    if isinstance(data, str):
        download_blob(name, js.Blob.new(to_js([data]), to_js({"type": media_type})))
    else:
        encoded = ubinascii.b2a_base64(data).decode().strip()
        _follow(name, "data:" + media_type + ";base64," + encoded)


def download_blob(name: str, blob: Element) -> None:
    url = js.URL.createObjectURL(blob)
    _follow(name, url)
    Timer(lambda: js.URL.revokeObjectURL(url)).start(_DOWNLOAD_MS)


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


def _make_room(size: int) -> None:
    # MicroPython fails the first allocation that is larger than its heap, and grows the heap.
    try:
        bytearray(size)
    except MemoryError:
        return


def _follow(name: str, url: str) -> None:
    anchor = el("a", {"href": url, "download": name, "hidden": True})
    document.body.append(anchor)
    anchor.click()
    anchor.remove()


_chooser: list[Element] = []
