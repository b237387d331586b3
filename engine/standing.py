"""What the results of one category add up to: counts, streaks and the ranking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import ID, PRACTICE, RANKED, Result

if TYPE_CHECKING:
    from .results import ResultSchema, Row

    StandingData = list[int | list[Row]]  # played, won, streak, best streak, the ranking's rows


class Standing:
    """A category's ``played``, ``won``, current ``streak``, ``best_streak`` and ``ranking``."""

    def __init__(self, schema: ResultSchema) -> None:
        self.schema = schema
        self.played = self.won = self.streak = self.best_streak = 0
        self.ranked_rows: list[Row] = []

    @property
    def ranking(self) -> list[Result]:
        """The best results, best first."""
        return [Result.from_row(self.schema, row) for row in self.ranked_rows]

    def rank_of(self, identity: str) -> int:
        """A result's place in the ranking, from 1, or 0 if it has none."""
        identities = [row[ID] for row in self.ranked_rows]
        return identities.index(identity) + 1 if identity in identities else 0

    def add(self, row: Row) -> None:
        """Count the next result."""
        self.played += 1
        if not self.schema.is_win(row):
            self.streak = 0
            return
        self.won += 1
        if not row[PRACTICE]:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        if row[RANKED]:
            self._rank(row)

    def to_data(self) -> StandingData:
        return [self.played, self.won, self.streak, self.best_streak, self.ranked_rows]

    @classmethod
    def from_data(cls, schema: ResultSchema, data: object) -> Standing | None:
        """Read what ``to_data`` gave; None for anything else."""
        if not isinstance(data, list) or list(map(type, data)) != [int, int, int, int, list]:
            return None
        standing = cls(schema)
        standing.played, standing.won, standing.streak, standing.best_streak = data[:4]
        standing.ranked_rows = schema.well_formed(data[4])
        return standing if len(standing.ranked_rows) == len(data[4]) else None

    def _rank(self, row: Row) -> None:
        rows, length, key_of = self.ranked_rows, self.schema.ranking_length, self.schema.rank_key
        key = key_of(row)
        place = len(rows)
        while place and key < key_of(rows[place - 1]):
            place -= 1
        if place < length:
            self.ranked_rows = (rows[:place] + [row] + rows[place:])[:length]
