"""Creates the PyScript workers. They start from a blob, so every URL is absolute."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from _pyscript import PyWorker  # the page goes without `pyscript`: see static/before-pyscript.js
from jsffi import to_js

from ui.platform import routes
from ui.platform.assets import asset_url, is_one_file, site_url

if TYPE_CHECKING:
    from typing import Any

    from engine.aliases import Data

# PyScript looks up `xworker` among the script's globals to deliver a message.
_SCRIPT = """from polyscript import xworker
from ui.worker_side import entry
await entry.start_{}()
"""


def launch_pyodide() -> Any:
    """None in the one file, which has no room for it, and in an embed: it opens a database."""
    if is_one_file() or routes.is_embedded:
        return None
    config = {"files": {asset_url("engine.zip"): "./*"}}
    return _launch(_SCRIPT.format("pyodide"), "pyodide", "entry.mjs", config)


def launch_solver() -> Any:
    return _launch_micropython("solver", {})


def launch_accelerator() -> Any:
    """None if the site was built without it."""
    folder = js.document.documentElement.getAttribute("data-accelerator")
    if not folder:
        return None
    return _launch_micropython("accelerator", {"wasm": site_url(folder + "/search.wasm")})


def _launch_micropython(name: str, config: Data) -> Any:
    if not is_one_file():
        # The worker asks only once its interpreter is up, and then finds it in the HTTP cache.
        js.fetch(asset_url(name + ".bundle")).then(lambda got: got.blob()).catch(lambda _: None)
    files = {asset_url(name + ".bundle"): "./sources.bundle", asset_url("boot.py"): "./"}
    script = "import boot\n" + _SCRIPT.format(name)
    return _launch(script, "micropython", "micropython.mjs", dict(config, files=files))


def _launch(script: str, interpreter: str, module: str, config: Data) -> Any:
    runtime = js.document.documentElement.dataset.runtime
    options = {
        "type": interpreter,
        "version": site_url(f"{runtime}/{interpreter}/{module}"),
        "config": js.JSON.parse(json.dumps(dict(config, sync_main_only=True))),
        "async": True,
    }
    return PyWorker("data:text/x-python," + js.encodeURIComponent(script), to_js(options))
