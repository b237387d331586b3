"""The workers that run the engine's jobs. A `Slot` sends them requests.

``pyodide`` runs any job. ``searcher`` runs a Gomoku job on the accelerator, or else on Pyodide.
"""

from __future__ import annotations

import js

from ui.workers.launch import launch_accelerator, launch_pyodide
from ui.workers.searching import Searching
from ui.workers.worker import Worker

_PYODIDE_DELAY_MS = 1500

pyodide = Worker("pyodide", launch_pyodide)
searcher = Searching(Worker("accelerator", launch_accelerator), pyodide)


def is_saving_data() -> bool:
    connection = getattr(js.navigator, "connection", None)
    return bool(connection and getattr(connection, "saveData", False))


def start() -> None:
    """Load the Pyodide worker in a moment. Under Save-Data it waits for its first question."""
    if not is_saving_data():
        js.setTimeout(pyodide.load, _PYODIDE_DELAY_MS)
