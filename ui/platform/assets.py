"""The files of ``static/``, which the build copies to a folder named after its hash."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def site_url(path: str) -> str:
    """The absolute URL of a path beside ``index.html``."""
    return str(js.URL.new(path, js.document.baseURI).href)


def asset_url(path: str) -> str:
    """The absolute URL of ``static/<path>``."""
    return site_url(js.document.documentElement.dataset.app + "/" + path)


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
