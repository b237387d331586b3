"""What the results of one category add up to: counts, streaks and the ranking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import DATE, ID, OUTCOME, RANKED, TIME, Result, column, well_formed

if TYPE_CHECKING:
    from .results import Row

RANKING_LENGTHS = {"mines": 10, "gomoku": 8}

PRACTICE = column("mines", "practice")  # the same in both games

_MOVES = column("gomoku", "moves")
_HUMAN = column("gomoku", "human")


def is_win(game: str, row: Row) -> bool:
    """Whether the player won. Between two people, one of them did unless it was a draw."""
    outcome: str = row[OUTCOME]
    if game == "mines":
        return outcome == "won"
    return outcome != "draw" and outcome.startswith(row[_HUMAN])


class Standing:
    """A category's ``played``, ``won``, current ``streak``, ``best_streak`` and ``ranking``."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.played = self.won = self.streak = self.best_streak = 0
        self.ranked_rows: list[Row] = []

    @property
    def ranking(self) -> list[Result]:
        """The best results, best first."""
        return [Result.from_row(self.game, row) for row in self.ranked_rows]

    def rank_of(self, identity: str) -> int:
        """A result's place in the ranking, from 1, or 0 if it has none."""
        identities = [row[ID] for row in self.ranked_rows]
        return identities.index(identity) + 1 if identity in identities else 0

    def add(self, row: Row) -> None:
        """Count the next result."""
        self.played += 1
        if not is_win(self.game, row):
            self.streak = 0
            return
        self.won += 1
        if not row[PRACTICE]:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        if row[RANKED]:
            self._rank(row)

    def to_data(self) -> Row:
        return [self.played, self.won, self.streak, self.best_streak, self.ranked_rows]

    @classmethod
    def from_data(cls, game: str, data: object) -> Standing | None:
        """Read what ``to_data`` gave; None for anything else."""
        if not isinstance(data, list) or list(map(type, data)) != [int, int, int, int, list]:
            return None
        standing = cls(game)
        standing.played, standing.won, standing.streak, standing.best_streak = data[:4]
        standing.ranked_rows = well_formed(game, data[4])
        return standing if len(standing.ranked_rows) == len(data[4]) else None

    def _rank(self, row: Row) -> None:
        rows, length = self.ranked_rows, RANKING_LENGTHS[self.game]
        merit = self._merit(row)
        place = len(rows)
        while place and merit < self._merit(rows[place - 1]):
            place -= 1
        if place < length:
            self.ranked_rows = (rows[:place] + [row] + rows[place:])[:length]

    def _merit(self, row: Row) -> tuple[int, int, int, str]:
        # Of equal results the earlier ranks higher; the id settles the rest on every device.
        return (row[_MOVES] if self.game == "gomoku" else 0, row[TIME], row[DATE], row[ID])
