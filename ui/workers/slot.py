"""Holds one worker request at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.workers.request import Request

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.workers.job import Answer, Job
    from ui.workers.request import Failure


class Slot:
    """A new request cancels the last, and a cancelled one calls nothing.

    ``on_progress`` is called when a request starts, and as its worker loads.
    """

    def __init__(
        self,
        on_failure: Callable[[Failure], object],
        on_progress: Callable[[], object] | None = None,
    ) -> None:
        self._on_failure = on_failure
        self._on_progress = on_progress
        self._request: Request | None = None
        self._unsubscribe: Callable[[], None] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._request is not None

    @property
    def loading(self) -> float | None:
        """The share of the last job's worker that is downloaded; None once it is ready."""
        return None if self._worker.state == "ready" else self._worker.progress

    def ask(
        self,
        job: Job[Answer],
        on_answer: Callable[[Answer], object],
        on_step: Callable[[Answer], object] | None = None,
    ) -> None:
        def answered(answer: Answer) -> None:
            self.cancel()
            on_answer(answer)

        def failed(failure: Failure) -> None:
            self.cancel()
            self._on_failure(failure)

        self._release()  # not `cancel`, which a subclass may extend to the end of a wait
        self._again: Callable[[], None] = lambda: self.ask(job, on_answer, on_step)
        self._worker = job["worker"]
        self._request = Request(job["call"], answered, failed, on_step)
        self._worker.submit(self._request)
        if self._on_progress:
            self._unsubscribe = self._worker.subscribe(self._on_progress)
            self._on_progress()

    def retry(self) -> None:
        """Ask the last job again."""
        self._again()

    def cancel(self) -> None:
        self._release()

    def _release(self) -> None:
        if self._request:
            self._request.cancel()
        if self._unsubscribe:
            self._unsubscribe()
        self._request = self._unsubscribe = None
