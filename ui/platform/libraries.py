"""The JavaScript libraries that are fetched only when they are used."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.assets import element_url
from ui.platform.dom import document, el, root

if TYPE_CHECKING:
    from typing import Any


async def load_library(name: str, path: str) -> bool:
    """Run a script of the runtime's folder. False if it has not defined the global ``name``."""
    if not hasattr(js, name):
        # A script, since browsers do not try a failed `import()` again.
        script = el("script", {"src": await element_url(root.dataset.runtime + "/" + path)})

        def fetch(done: Any, _reject: Any) -> None:
            script.onload = script.onerror = done
            document.head.append(script)

        await js.Promise.new(fetch)
        script.remove()
    return hasattr(js, name)
