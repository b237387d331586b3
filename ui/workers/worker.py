"""One worker as the page sees it: loads it, hands it requests, and replaces it if it hangs."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ui.workers.request import Failure, Request

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

    from ui.worker_side.messages import Cancel, Failed, Message, Value

    OnFailure = Callable[[Request, Failure], None]
    State = Literal["idle", "loading", "ready", "failed"]

# Silence is counted in ticks of a second, not read from a clock, so that a computer that has
# slept or a tab that was frozen does not wake to find its worker overdue.
_TICK_MS = 1000
_STALLED_DOWNLOAD_TICKS = 30
_SLOWEST_START_TICKS = 120
_HANG_GRACE_TICKS = 10
_QUICK_GRACE_TICKS = 1


class Worker:
    """``progress`` is the share of it that has been downloaded.

    A job hears of its cancelling only between slices. If it takes long to, the thread is replaced:
    within two seconds where the worker ``starts_quickly``.
    """

    def __init__(self, name: str, launch: Callable[[], Any], starts_quickly: bool = False) -> None:
        self.name = name
        self.state: State = "idle"
        self.progress = 0.0
        self._launch = launch
        self._cancel_ticks = _QUICK_GRACE_TICKS if starts_quickly else _HANG_GRACE_TICKS
        self._thread: Any = None
        self._subscribers: list[Callable[[], object]] = []
        self._pending: dict[int, tuple[Request, OnFailure]] = {}
        self._running = 0
        self._generation = 0
        self._silent_ticks = 0
        self._ticker: Any = None

    def subscribe(self, callback: Callable[[], object]) -> Callable[[], None]:
        """Call back on each change of state or progress. Returns the way to stop."""
        self._subscribers.append(callback)

        def unsubscribe() -> None:
            self._subscribers = [other for other in self._subscribers if other is not callback]

        return unsubscribe

    def submit(self, request: Request, on_failure: OnFailure = Request.fail) -> None:
        if self.state == "ready" and not self._pending and not self._running:
            self._silent_ticks = 0
        self._pending[request.id] = (request, on_failure)
        request.withdraw = self.withdraw
        if self.state == "ready":
            self._thread.postMessage(request.order)
            self._watch()
        else:
            self.load()

    def withdraw(self, request: Request) -> None:
        if self._pending.pop(request.id, None) and self.state == "ready":
            order: Cancel = {"kind": "cancel", "id": request.id}
            self._thread.postMessage(json.dumps(order))

    def load(self) -> None:
        """Start loading, unless that is under way or done."""
        if self.state in ("idle", "failed"):
            self._restart()

    def _restart(self) -> None:
        self._stop()
        self.progress = 0.0
        self._watch()
        js.setTimeout(self._while_current(self._create), 0)
        self._set_state("loading")

    def _create(self) -> None:
        self._thread = thread = self._launch()
        if thread is None:
            self._fail()
            return
        thread.addEventListener("message", self._while_current(self._on_message))
        thread.addEventListener("error", self._while_current(self._on_crash))
        on_script_end = self._while_current(self._on_script_end)
        thread.ready.then(on_script_end, on_script_end)

    def _while_current(self, handler: Callable[..., None]) -> Callable[..., None]:
        """A handler that does nothing once this thread has been replaced."""
        generation = self._generation

        def current(*arguments: Any) -> None:
            if generation == self._generation:
                handler(*arguments)

        return current

    def _stop(self) -> None:
        self._generation += 1
        self._silent_ticks = self._running = 0
        if self._thread is not None:
            self._thread.terminate()
            self._thread = None

    def _on_script_end(self, _outcome: Any) -> None:
        if self.state == "loading":
            self._fail()

    def _on_crash(self, event: Any) -> None:
        event.preventDefault()
        js.console.warn("The " + self.name + " worker crashed:", getattr(event, "message", ""))
        self._fail()

    def _fail(self) -> None:
        self._stop()
        pending, self._pending = self._pending, {}
        self._set_state("failed")
        for request_id in sorted(pending):
            request, on_failure = pending[request_id]
            on_failure(request, Failure("unavailable"))

    def _on_message(self, event: Any) -> None:
        message: Message = json.loads(event.data)
        self._silent_ticks = 0
        if message["kind"] == "progress":
            if self.state == "loading" and message["fraction"] > self.progress:
                self.progress = message["fraction"]
                self._set_state("loading")
        elif message["kind"] == "broken":
            self._fail()
        elif message["kind"] == "ready":
            for request_id in sorted(self._pending):
                self._thread.postMessage(self._pending[request_id][0].order)
            self.progress = 1.0
            self._set_state("ready")
        elif message["kind"] == "running":
            self._running = message["id"]
        else:
            self._deliver(message)

    def _deliver(self, message: Value | Failed) -> None:
        if message["kind"] != "step" and message["id"] == self._running:
            self._running = 0
        if message["id"] not in self._pending:
            return
        request, on_failure = self._pending[message["id"]]
        if message["kind"] == "step":
            request.step(message["value"])
            return
        del self._pending[request.id]
        if message["kind"] != "failure":
            request.answer(message["value"])
            return
        if "trace" in message:
            js.console.error("In the " + self.name + " worker: " + message["trace"])
        failure = Failure(message["reason"], message.get("code", ""), message.get("details"))
        on_failure(request, failure)

    def _watch(self) -> None:
        if self._ticker is None:
            self._ticker = js.setInterval(self._tick, _TICK_MS)

    def _tick(self) -> None:
        self._silent_ticks += 1
        if self.state == "loading":
            limit = _STALLED_DOWNLOAD_TICKS if self.progress < 1 else _SLOWEST_START_TICKS
            if self._silent_ticks > limit:
                self._fail()
        elif self._running and self._running not in self._pending:
            is_sharing = any(request.has_reported for request, _ in self._pending.values())
            if self._silent_ticks > (_SLOWEST_START_TICKS if is_sharing else self._cancel_ticks):
                self._replace_hung_thread()
        elif not self._pending:
            js.clearInterval(self._ticker)
            self._ticker = None
        else:
            running = self._pending.get(self._running)
            budget_ms = running[0].budget_ms if running else 0
            if self._silent_ticks > budget_ms / _TICK_MS + _HANG_GRACE_TICKS:
                self._replace_hung_thread()

    def _replace_hung_thread(self) -> None:
        """Other requests start afresh on the new thread, unless they would repeat their steps."""
        lost = [
            self._pending.pop(request.id)
            for request, _ in list(self._pending.values())
            if request.id == self._running or request.has_reported
        ]
        self._restart()
        for request, on_failure in lost:
            on_failure(request, Failure("timeout"))

    def _set_state(self, state: State) -> None:
        self.state = state
        for callback in list(self._subscribers):
            callback()
