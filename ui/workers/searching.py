"""Sends Gomoku jobs to the best worker that can take them now."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.workers.request import Failure, Request

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.workers.worker import State, Worker

_ACCELERATOR_LOAD_TIMEOUT_MS = 8000
_PYODIDE_LOAD_TIMEOUT_MS = 15000
_RETRY_AFTER_MS = 15000


class _Candidate:
    """A worker, which is skipped once it has failed or taken too long to load."""

    def __init__(self, worker: Worker, load_timeout_ms: int) -> None:
        self.worker = worker
        self.load_timeout_ms = load_timeout_ms
        self.is_overdue = False
        self._failed_at = 0.0
        worker.subscribe(self._on_change)

    def _on_change(self) -> None:
        if self.worker.state == "ready":
            self.is_overdue = False
        elif self.worker.state == "failed":
            self.is_overdue = True
            self._failed_at = js.performance.now()

    def retry_in_background(self) -> None:
        if js.performance.now() - self._failed_at > _RETRY_AFTER_MS:
            self.worker.load()


class Searching:
    """Has a worker's ``submit``, ``subscribe``, ``state`` and ``progress``."""

    def __init__(
        self, accelerator: Worker, pyodide: Worker | None = None, patience: int = 1
    ) -> None:
        self._candidates = [_Candidate(accelerator, patience * _ACCELERATOR_LOAD_TIMEOUT_MS)]
        if pyodide is not None:
            self._candidates.append(_Candidate(pyodide, _PYODIDE_LOAD_TIMEOUT_MS))

    @property
    def kind(self) -> str | None:
        """Which would answer now: "accelerator", "pyodide", or None if neither is loaded."""
        best = self._best()
        return best.name if best.state == "ready" else None

    @property
    def state(self) -> State:
        return self._best().state

    @property
    def progress(self) -> float:
        return self._best().progress

    def _best(self) -> Worker:
        return self._candidates[-1 if self._candidates[0].is_overdue else 0].worker

    def subscribe(self, callback: Callable[[], object]) -> Callable[[], None]:
        stops = [candidate.worker.subscribe(callback) for candidate in self._candidates]

        def unsubscribe() -> None:
            for stop in stops:
                stop()

        return unsubscribe

    def prepare(self) -> None:
        """Start loading, so that the first question is answered sooner."""
        self._best().load()

    def submit(self, request: Request) -> None:
        self._offer(request, self._candidates)

    def _offer(self, request: Request, candidates: list[_Candidate]) -> None:
        if not candidates:
            js.setTimeout(lambda: request.fail(Failure("unavailable")), 0)
            return
        candidate, others = candidates[0], candidates[1:]
        worker = candidate.worker
        if candidate.is_overdue:
            candidate.retry_in_background()
            self._offer(request, others)
            return
        is_waiting = worker.state != "ready"

        def on_failure(_request: Request, failure: Failure) -> None:
            nonlocal is_waiting
            is_waiting = False
            if others and failure.is_workers_fault and request.is_open and not request.has_reported:
                self._offer(request, others)
            else:
                request.fail(failure)

        def on_load_timeout() -> None:
            if is_waiting and request.is_open and worker.state == "loading":
                candidate.is_overdue = True
                worker.withdraw(request)
                self._offer(request, others)

        if is_waiting:
            js.setTimeout(on_load_timeout, candidate.load_timeout_ms)
        worker.submit(request, on_failure)
