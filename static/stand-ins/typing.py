"""The names of ``typing`` that are used at run time; MicroPython has no such module."""

TYPE_CHECKING = False
Generic = None  # the build drops it from a class's bases


def TypeVar(*_name: str, **_bound: object) -> None:  # noqa: N802
    return None


def cast(_kind: object, value: object) -> object:
    return value
