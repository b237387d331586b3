"""One request to a worker, and how it can fail."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from ui.worker_side.messages import Call, Reason, Run


class Failure:
    """``code`` is a language key, and ``details`` fill its blanks."""

    def __init__(
        self, reason: Reason, code: str = "", details: Mapping[str, object] | None = None
    ) -> None:
        self.reason = reason
        self.code = code or "workers." + reason
        self.details = details or {}

    @property
    def is_workers_fault(self) -> bool:
        """Whether another worker might succeed."""
        return self.reason in ("unavailable", "error")

    @property
    def text(self) -> str:
        """The sentence for the player."""
        return t(self.code, **self.details)


class Request:
    """Ends once: answered, failed or cancelled. After that none of its callbacks is called."""

    _last_id = 0

    def __init__(
        self,
        call: Call,
        on_answer: Callable[[Any], None],
        on_failure: Callable[[Failure], None],
        on_step: Callable[[Any], object] | None,
    ) -> None:
        Request._last_id += 1
        self.id = Request._last_id
        self.budget_ms = call["budget_ms"]
        self.is_open = True
        self.has_reported = False
        order: Run = {"kind": "run", "id": self.id, "call": call, "steps": on_step is not None}
        self.order = json.dumps(order)  # now, since the caller may change the arguments
        self.withdraw: Callable[[Request], None] | None = None
        self._on_answer = on_answer
        self._on_failure = on_failure
        self._on_step = on_step

    def cancel(self) -> None:
        if self.is_open:
            self.is_open = False
            if self.withdraw:
                self.withdraw(self)

    def step(self, value: Any) -> None:
        if self.is_open and self._on_step:
            self.has_reported = True
            self._on_step(value)

    def answer(self, value: Any) -> None:
        if self.is_open:
            self.is_open = False
            self._on_answer(value)

    def fail(self, failure: Failure) -> None:
        if self.is_open:
            self.is_open = False
            self._on_failure(failure)
