"""The workers that run the engine's jobs. A `Slot` sends them requests.

``thinker`` runs any job. ``searcher`` runs a Gomoku job on the accelerator, or else on the thinker.
"""

from __future__ import annotations

import js

from ui.workers.launch import launch_accelerator, launch_thinker
from ui.workers.searching import Searching
from ui.workers.worker import Worker

_THINKER_DELAY_MS = 1500

thinker = Worker("thinker", launch_thinker)
searcher = Searching(Worker("accelerator", launch_accelerator), thinker)


def is_saving_data() -> bool:
    connection = getattr(js.navigator, "connection", None)
    return bool(connection and getattr(connection, "saveData", False))


def start() -> None:
    """Load the thinker in a moment. Under Save-Data it waits for its first question."""
    if not is_saving_data():
        js.setTimeout(thinker.load, _THINKER_DELAY_MS)
