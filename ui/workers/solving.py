"""Sends Minesweeper jobs to MicroPython, which starts at once, or to the faster Pyodide."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform.network import is_saving_data

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.workers.request import Failure, Request
    from ui.workers.worker import State, Worker

_PYODIDE_DELAY_MS = 4000  # the first answers, and the offline cache, have the device to themselves


class Solving:
    """Has a worker's ``submit``, ``subscribe``, ``state`` and ``progress``.

    Both interpreters give the same answers, so nothing shows which one is at work.
    """

    def __init__(self, micropython: Worker, pyodide: Worker) -> None:
        self._micropython = micropython
        self._pyodide = pyodide
        self._is_used = self._has_followed = False
        micropython.subscribe(self._follow_with_pyodide)

    @property
    def state(self) -> State:
        return self._best().state

    @property
    def progress(self) -> float:
        return self._best().progress

    def _best(self) -> Worker:
        return self._pyodide if self._pyodide.state == "ready" else self._micropython

    def subscribe(self, callback: Callable[[], object]) -> Callable[[], None]:
        return self._micropython.subscribe(callback)

    def prepare(self) -> None:
        """Start loading, so that the first question is answered sooner."""
        if self.state == "idle" and not is_saving_data():
            self._micropython.load()

    def submit(self, request: Request) -> None:
        if self._best() is self._pyodide:
            self._pyodide.submit(request, self._fall_back)
            return
        self._micropython.submit(request)
        self._is_used = True
        self._follow_with_pyodide()

    def _fall_back(self, request: Request, failure: Failure) -> None:
        if failure.is_workers_fault and request.is_open and not request.has_reported:
            self._micropython.submit(request)
        else:
            request.fail(failure)

    def _follow_with_pyodide(self) -> None:
        """It is tried once a visit: without it the answers only come more slowly."""
        is_due = self._is_used and not self._has_followed and self._micropython.state == "ready"
        if is_due and not is_saving_data():
            self._has_followed = True
            js.setTimeout(self._pyodide.load, _PYODIDE_DELAY_MS)
