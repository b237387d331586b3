"""Runs the engine's jobs a slice at a time. It knows no browser, and runs on both interpreters.

The page sends ``{"id", "job", "arguments", "budget_ms", "steps"}`` or ``{"cancel": id}``.
It gets ``{"kind", "id", ...}``: "running" before a job takes over, "step", "answer", "failure".
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from engine.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from engine.aliases import Data

_HEARTBEAT_MS = 500


class _Job:
    def __init__(self, order: Data, slices: Iterator[tuple[bool, Any]]) -> None:
        self.id: int = order["id"]
        self.uses_searcher: bool = order["job"].startswith("gomoku.")
        self.wants_steps: bool = order["steps"]
        self.ms_left: float = order["budget_ms"]
        self.slices = slices


class Runner:
    def __init__(
        self,
        send: Callable[[str], None],
        clock: Callable[[], float],
        make_searcher: Callable[[], Any],
    ) -> None:
        self._post = send
        self._clock = clock
        self._make_searcher = make_searcher
        self._searcher: Any = None
        self._jobs: list[_Job] = []
        self._turn = 0
        self._announced = 0
        self._spoke_at = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def receive(self, text: str) -> None:
        order = json.loads(text)
        if "cancel" in order:
            self._jobs = [job for job in self._jobs if job.id != order["cancel"]]
        else:
            self._jobs.append(_Job(order, self._slices(order["job"], order["arguments"])))

    def run_slice(self) -> None:
        """Give the next job its turn. Those that share the searcher wait for each other."""
        searching = [job for job in self._jobs if job.uses_searcher]
        ready = searching[:1] + [job for job in self._jobs if not job.uses_searcher]
        if not ready:
            return
        self._turn = (self._turn + 1) % len(ready)
        job = ready[self._turn]
        try:
            self._advance(job)
        except InputError as error:
            self._finish(job, "failure", reason="input", code=error.code, details=error.details)
        except Exception as error:  # noqa: BLE001 - the page is told, and later jobs still run
            self._finish(job, "failure", reason="error", trace=_traceback(error))

    def _advance(self, job: _Job) -> None:
        started = self._clock()
        if job.id != self._announced or started - self._spoke_at > _HEARTBEAT_MS:
            self._announced = job.id
            self._send(job, "running")
        is_answer, value = next(job.slices)
        if is_answer:
            self._finish(job, "answer", value=value)
        elif job.ms_left < 0:
            self._finish(job, "failure", reason="timeout")
        else:
            job.ms_left -= self._clock() - started
            if job.wants_steps:
                self._send(job, "step", value=value)

    def _slices(self, name: str, arguments: Data) -> Iterator[tuple[bool, Any]]:
        package, function_name = name.rsplit(".", 1)
        module_name = "engine." + package + ".jobs"
        __import__(module_name)
        function = getattr(sys.modules[module_name], function_name)
        if name.startswith("gomoku."):
            self._searcher = self._searcher or self._make_searcher()
            result = function(self._searcher, **arguments)
        else:
            result = function(**arguments)
        if hasattr(result, "send"):
            steps, result = result, None
            for result in steps:
                yield False, result
        yield True, result

    def _finish(self, job: _Job, kind: str, **fields: Any) -> None:
        self._send(job, kind, **fields)
        self._jobs.remove(job)

    def _send(self, job: _Job, kind: str, **fields: Any) -> None:
        self._post(json.dumps(dict(fields, kind=kind, id=job.id)))
        self._spoke_at = self._clock()


def _traceback(error: Exception) -> str:
    if hasattr(sys, "print_exception"):  # MicroPython's way
        import io

        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()
    import traceback

    return "".join(traceback.format_exception(error))
