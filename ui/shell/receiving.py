"""Files and text that are dropped or pasted on any screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform import guard, late_sources
from ui.platform.language import t
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from typing import Any

    from ui.game.session import Session
    from ui.platform.dom import Element, Event

_MOST_FILES = 20


def receive(event: Event, session: Session[Any]) -> None:
    event.preventDefault()
    transfer = event.dataTransfer if event.type == "drop" else event.clipboardData
    count = transfer.files.length
    if count > _MOST_FILES:
        toast(t("files.too-many", limit=_MOST_FILES))
        return
    try:
        text = "" if count else transfer.getData("text/plain")
    except MemoryError:
        toast(t("files.paste-too-large"))
        return
    sources = [text] if text.strip() else [transfer.files.item(index) for index in range(count)]
    if sources:
        late_sources.when_loaded(lambda: guard.spawn(_open_all(sources, session)))


async def _open_all(sources: list[Element | str], session: Session[Any]) -> None:
    """Each goes into the Library, and the last stays on show."""
    from ui.widgets.file_dialogs import open_source

    files, opened = session.kind.files(session), 0
    for source in sources:
        problem = await open_source(source, files.open) if files else t("files.none")
        opened += not problem
        if problem:
            toast(problem)
        if problem == t("files.cancelled"):
            break
    if opened > 1:
        toast(t("files.several", count=opened))
