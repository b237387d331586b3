"""One question to a worker, and the ways in which it can go unanswered."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.aliases import Data

DEFAULT_BUDGET_MS = 30000


class Failure:
    """``reason`` is "input", "unavailable", "timeout" or "error".

    ``t(failure.code, **failure.details)`` is the sentence for the player.
    """

    def __init__(self, reason: str, code: str = "", details: Data | None = None) -> None:
        self.reason = reason
        self.code = code or "workers." + reason
        self.details = details or {}


class Request:
    """Ends once: answered, failed or cancelled. After that none of its callbacks is called."""

    _last_id = 0

    def __init__(
        self,
        job: str,
        arguments: Data,
        on_answer: Callable[[Any], None],
        on_failure: Callable[[Failure], None],
        on_step: Callable[[Any], None] | None,
        budget_ms: float,
    ) -> None:
        Request._last_id += 1
        self.id = Request._last_id
        self.budget_ms = budget_ms
        self.is_open = True
        self.has_reported = False
        # Written now, so that the caller may go on changing the arguments.
        self.order = json.dumps(
            {
                "id": self.id,
                "job": job,
                "arguments": arguments,
                "budget_ms": budget_ms,
                "steps": on_step is not None,
            }
        )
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
