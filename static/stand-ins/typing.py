"""The two names of ``typing`` that are used at run time; MicroPython has no such module."""

TYPE_CHECKING = False


def cast(_kind: object, value: object) -> object:
    return value
