"""Declares an engine job to the page, so that mypy checks its arguments and its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import (
        Any,
        Concatenate,
        Generic,
        NotRequired,
        ParamSpec,
        TypedDict,
        TypeVar,
        overload,
    )

    from ui.worker_side.messages import Call
    from ui.workers.searching import Searching
    from ui.workers.solving import Solving
    from ui.workers.worker import Worker

    P = ParamSpec("P")
    Answer = TypeVar("Answer")

    class Job(TypedDict, Generic[Answer]):
        worker: Solving | Searching | Worker
        call: Call
        answer: NotRequired[Answer]  # never set: it carries the type to `Slot.ask`


# A generator's last value is its answer, and the search's worker supplies the first argument.
if TYPE_CHECKING:

    @overload
    def declare(
        worker: Solving | Worker,
        name: str,
        function: Callable[[], Callable[P, Iterator[Answer | None]]],
        budget_ms: float = ...,
    ) -> Callable[P, Job[Answer]]: ...
    @overload
    def declare(
        worker: Solving,
        name: str,
        function: Callable[[], Callable[P, Answer]],
        budget_ms: float = ...,
    ) -> Callable[P, Job[Answer]]: ...
    @overload
    def declare(
        worker: Searching,
        name: str,
        function: Callable[[], Callable[Concatenate[Any, P], Iterator[Answer | None]]],
        budget_ms: float = ...,
    ) -> Callable[P, Job[Answer]]: ...
    @overload
    def declare(
        worker: Searching,
        name: str,
        function: Callable[[], Callable[Concatenate[Any, P], Answer]],
        budget_ms: float = ...,
    ) -> Callable[P, Job[Answer]]: ...


def declare(
    worker: Solving | Searching | Worker,
    name: str,
    function: object,  # noqa: ARG001
    budget_ms: float = 30_000,
) -> Callable[..., Job[Any]]:
    """``function`` is ``lambda: the_engines_job``. Only mypy reads it; the page never loads it."""

    def job(*args: object, **kwargs: object) -> Job[Any]:
        call: Call = {"job": name, "args": args, "kwargs": kwargs, "budget_ms": budget_ms}
        return {"worker": worker, "call": call}

    return job
