"""What the page and a worker send each other, as JSON. Import it under ``TYPE_CHECKING``."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Reason = Literal["input", "unavailable", "timeout", "error"]


class Call(TypedDict):
    """``job`` is a name such as "mines.hint". ``budget_ms`` limits its own running time."""

    job: str
    args: tuple[object, ...]
    kwargs: dict[str, object]
    budget_ms: float


class Run(TypedDict):
    kind: Literal["run"]
    id: int
    call: Call
    steps: bool


class Cancel(TypedDict):
    kind: Literal["cancel"]
    id: int


class Ready(TypedDict):
    kind: Literal["ready"]


class Broken(TypedDict):
    kind: Literal["broken"]


class Download(TypedDict):
    kind: Literal["progress"]
    fraction: float


class Running(TypedDict):
    """Sent before a job takes over, and now and then while it runs; 0 once it is cancelled."""

    kind: Literal["running"]
    id: int


class Value(TypedDict):
    kind: Literal["step", "answer"]
    id: int
    value: Any  # its type is the job's, which ui.workers.job passes on to the callback


class Failed(TypedDict):
    kind: Literal["failure"]
    id: int
    reason: Reason
    code: NotRequired[str]
    details: NotRequired[Mapping[str, object]]
    trace: NotRequired[str]


Order = Run | Cancel
Message = Ready | Broken | Download | Running | Value | Failed
