"""The one error that bad input raises."""

from __future__ import annotations


class InputError(ValueError):
    """Input that is refused, with the cause as data for the page to put into words.

    ``code`` is a key of the language files and ``details`` fills its blanks;
    ``str(error)`` gives the cause in English for programs.
    """

    def __init__(self, code: str, message: str, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
