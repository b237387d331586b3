"""Reading a record in the page, and telling the player what came of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.gomoku import records
from ui.platform.language import error_text, t
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data
    from engine.record import Record

    OnProblem = Callable[[str], object]


def read_record(
    name: str, data: bytes | str, on_problem: OnProblem, assumed: Data
) -> Record | None:
    """A file's record; pasted text has no ``name``. ``assumed`` goes to `records.read`."""
    try:
        opened = records.read(data, **assumed)
    except InputError as error:
        cause = error_text(error)
        on_problem(t("gomoku.open.failed", name=name, cause=cause) if name else cause)
        return None
    for key, details in opened.notices:
        toast(t(key, **details))
    return opened.record
