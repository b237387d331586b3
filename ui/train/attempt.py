"""What the puzzle screen asks of each game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el
from ui.workers.slot import Slot

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.puzzle_file import Entry
    from ui.grid.view import Grid
    from ui.train.panel import Panel
    from ui.workers.request import Failure


class Attempt:
    """A player's tries at one puzzle after another, on one board.

    ``on_solved`` is given the message to show. ``on_imperfect`` follows a hint or a wrong try.
    ``status`` is a short line for above the board.
    """

    board: Grid

    def __init__(
        self, panel: Panel, on_solved: Callable[[str], None], on_imperfect: Callable[[], None]
    ) -> None:
        self.status = el("p", "puzzle-status")
        self.is_solved = False
        self._panel = panel
        self._on_solved = on_solved
        self._on_imperfect = on_imperfect
        self._slot = Slot(self._failed)

    def load(self, entry: Entry) -> None:
        """Read a puzzle, which ``restart`` then shows."""
        raise NotImplementedError

    def restart(self) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        """Give a hint, or more of the one on show."""
        raise NotImplementedError

    def take_back(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Drop whatever is pending."""
        self._slot.cancel()

    def _failed(self, failure: Failure) -> None:
        """A request made through ``_slot`` has failed."""
        raise NotImplementedError
