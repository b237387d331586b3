"""Runs the engine's jobs a slice at a time. It knows no browser, and runs on both interpreters."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

from engine.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ui.worker_side.messages import Call, Failed, Order, Run, Running, Value

_HEARTBEAT_MS = 500


class _Job:
    def __init__(self, order: Run, slices: Iterator[tuple[bool, Any]]) -> None:
        self.id = order["id"]
        self.uses_searcher = order["call"]["job"].startswith("gomoku.")
        self.wants_steps = order["steps"]
        self.ms_left = order["call"]["budget_ms"]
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
        self._sent_at = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def receive(self, text: str) -> None:
        order: Order = json.loads(text)
        if order["kind"] == "cancel":
            self._jobs = [job for job in self._jobs if job.id != order["id"]]
            if order["id"] == self._announced:
                self._send({"kind": "running", "id": 0})
        else:
            self._jobs.append(_Job(order, self._slices(order["call"])))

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
            refusal: Failed = {"kind": "failure", "id": job.id, "reason": "input"}
            refusal["code"], refusal["details"] = error.code, error.details
            self._finish(job, refusal)
        except Exception as error:  # noqa: BLE001 - the page is told, and later jobs still run
            trace = _traceback(error)
            self._finish(job, {"kind": "failure", "id": job.id, "reason": "error", "trace": trace})

    def _advance(self, job: _Job) -> None:
        started = self._clock()
        if job.id != self._announced or started - self._sent_at > _HEARTBEAT_MS:
            self._announced = job.id
            self._send({"kind": "running", "id": job.id})
        is_answer, value = next(job.slices)
        if is_answer:
            self._finish(job, {"kind": "answer", "id": job.id, "value": value})
        elif job.ms_left < 0:
            self._finish(job, {"kind": "failure", "id": job.id, "reason": "timeout"})
        else:
            job.ms_left -= self._clock() - started
            if job.wants_steps and value is not None:
                self._send({"kind": "step", "id": job.id, "value": value})

    def _slices(self, call: Call) -> Iterator[tuple[bool, Any]]:
        package, function_name = call["job"].rsplit(".", 1)
        module_name = "engine." + package + ".jobs"
        __import__(module_name)
        function = getattr(sys.modules[module_name], function_name)
        if call["job"].startswith("gomoku."):
            self._searcher = self._searcher or self._make_searcher()
            result = function(self._searcher, *call["args"], **call["kwargs"])
        else:
            result = function(*call["args"], **call["kwargs"])
        if hasattr(result, "send"):
            steps, result = result, None
            for result in steps:
                yield False, result
        yield True, result

    def _finish(self, job: _Job, message: Value | Failed) -> None:
        self._send(message)
        self._jobs.remove(job)

    def _send(self, message: Running | Value | Failed) -> None:
        self._post(json.dumps(message))
        self._sent_at = self._clock()


def _traceback(error: Exception) -> str:
    if hasattr(sys, "print_exception"):  # MicroPython's way
        import io

        text = io.StringIO()
        sys.print_exception(error, text)
        return text.getvalue()
    import traceback

    return "".join(traceback.format_exception(error))
