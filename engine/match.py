"""What a session asks of a game's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .aliases import Cell
    from .record import Record
    from .results import Result

    Step = tuple[str, Cell | None]
    """A move to make: its kind, in the game's own words, and its cell."""


class Match:
    """A game played for a result, at its record's current move.

    Each game subclasses it. Making one from a damaged record raises InputError.
    """

    is_solo = True
    """No other person plays, so an undo or an export is help."""
    is_awaited = False
    """A friend is waiting for it, so it is kept even before its clock has started."""

    def __init__(self, record: Record) -> None:
        self.record = record

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def is_under_way(self) -> bool:
        """Whether it has not ended, and has moves that the player would miss."""
        raise NotImplementedError

    @property
    def is_clock_running(self) -> bool:
        return self.is_under_way

    @property
    def category(self) -> str:
        """Names the games that are ranked together with it."""
        return ""

    @property
    def is_disposable(self) -> bool:
        """Whether it may be evicted once it has been abandoned."""
        return self.is_solo

    @property
    def bars_help(self) -> bool:
        """Whether hints and analysis are refused, and not just kept out of the rankings."""
        return False

    def apply(self, step: Step, time: int) -> bool:
        """Make a move at ``time`` on the game's clock. False if the rules refuse it."""
        raise NotImplementedError

    def undo(self) -> bool:
        """False if there is nothing to take back."""
        return False

    def redo(self) -> bool:
        """False if there is nothing to redo."""
        return False

    def clock_after_undo(self, elapsed: int) -> int:
        """What the clock shows after an undo or a redo. Usually it runs on."""
        return elapsed

    def time_limit(self) -> tuple[int, Step] | None:
        """When the player to act runs out of time, and the move that then ends the game."""
        return None

    def rematch(self) -> Record | None:
        """A new record if undo has left nothing of this game, so that playing on is another."""
        return None

    def name_players(self, first: str, second: str) -> None:
        """Take the names that the result will carry."""

    def result(self, date: int) -> Result:
        """How it ended. The session keeps a helped game out of the ranking."""
        raise NotImplementedError
