# static/boot.py, which MicroPython has run before anything else.

class _Bundle:
    @property
    def is_partial(self) -> bool: ...
    def complete(self, text: str) -> None: ...

bundle: _Bundle
