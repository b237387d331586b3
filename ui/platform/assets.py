"""The files of ``static/``, which the build copies to a folder named after its hash."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def is_one_file() -> bool:
    """Whether the page is ``mines-and-stones.html``, which has the site's files inside it."""
    return bool(js.document.documentElement.hasAttribute("data-one-file"))


def site_url(path: str) -> str:
    """The absolute URL of a path beside ``index.html``."""
    if is_one_file():
        return "one-file://site/" + path  # for static/one-file.js to answer
    return str(js.URL.new(path, js.document.baseURI).href)


def asset_url(path: str) -> str:
    """The absolute URL of ``static/<path>``."""
    return site_url(js.document.documentElement.dataset.app + "/" + path)


async def element_url(path: str) -> str:
    """``site_url`` for an element's ``src``, which the browser loads without calling ``fetch``."""
    if not is_one_file():
        return site_url(path)
    response = await js.fetch(site_url(path))
    return str(js.URL.createObjectURL(await response.blob()))


def load_text(path: str, on_text: Callable[[str], None], on_failure: Callable[[], None]) -> None:
    """Fetch ``static/<path>``, then call one of the two."""

    def failed(_error: Any) -> None:
        on_failure()

    def responded(response: Any) -> None:
        if response.ok:
            response.text().then(on_text, failed)
        else:
            on_failure()

    js.fetch(asset_url(path)).then(responded, failed)
