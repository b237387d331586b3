"""What the desk asks of each game."""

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

    ``on_solved`` is given the words of praise. ``status`` is a short line for above the board.
    """

    board: Grid

    def __init__(self, panel: Panel, on_solved: Callable[[str], None]) -> None:
        self.status = el("p", "puzzle-status")
        self.is_perfect = True
        self.is_solved = False
        self._panel = panel
        self._on_solved = on_solved
        self._slot = Slot(self._failed)

    def take_up(self, entry: Entry) -> None:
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
