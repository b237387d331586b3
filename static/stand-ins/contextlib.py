"""The one name of ``contextlib`` that is used on MicroPython, which has no such module."""


class suppress:  # noqa: N801
    def __init__(self, kind: type[Exception]) -> None:
        self._kind = kind

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: object, _trace: object) -> bool:
        return isinstance(error, self._kind)
