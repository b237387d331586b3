"""Fetches the second part of the page's Python: what playing a game does not need.

It is fetched soon after the first board is painted. An import that comes sooner has to wait for it.
"""

from __future__ import annotations

import boot
import js

from ui.platform import guard, routes
from ui.platform.assets import asset_url, load_text
from ui.platform.dom import after_paint

_NAME = "late.bundle"
_DELAY_MS = 400


async def fetch_for_first_screen() -> None:
    """A visit that opens on a late screen waits here, since ``fetch_now`` cannot work offline."""
    if routes.current()[1]:
        fetched = js.Promise.new(lambda done, _: load_text(_NAME, done, lambda: done("")))
        boot.bundle.complete(await fetched)


def prefetch() -> None:
    def fetch() -> None:
        if boot.bundle.is_partial:
            load_text(_NAME, boot.bundle.complete, lambda: None)

    # From the network it can wait its turn. From the cache it must come before any need of it.
    after_paint(fetch, 0 if _is_cached() else _DELAY_MS)


def _is_cached() -> bool:
    try:
        container = guard.read(js.navigator, "serviceWorker")
    except guard.BrowserError:  # site data is blocked
        return False
    return bool(container and container.controller)


def fetch_now() -> None:
    """Blocks, because an import cannot be awaited. Chromium keeps it from the service worker."""
    request = guard.construct("XMLHttpRequest")
    try:
        request.open("GET", asset_url(_NAME), False)
        guard.call(request, "send")
        boot.bundle.complete(request.responseText)
    except guard.BrowserError:
        pass
    if boot.bundle.is_partial:
        from ui.platform.language import t
        from ui.widgets.toast import toast

        toast(t("offline.part-missing"))
        prefetch()
        raise ImportError(_NAME + " could not be fetched")
