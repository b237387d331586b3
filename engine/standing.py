"""What the results of one category add up to: counts, streaks and the ranking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import ID, PRACTICE, RANKED, Result, fitting, smallest
from .sorting import stable_sorted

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

    def add(self, rows: list[Row]) -> None:
        """Count the next results."""
        schema, streak = self.schema, self.streak
        ranked = []
        for row, won in zip(rows, fitting(rows, schema.winning)):
            if not won:
                streak = 0
                continue
            self.won += 1
            if not row[PRACTICE]:
                streak += 1
                if streak > self.best_streak:
                    self.best_streak = streak
            if row[RANKED]:
                ranked.append(row)
        self.played += len(rows)
        self.streak = streak
        self._rank(ranked)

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

    def _rank(self, rows: list[Row]) -> None:
        schema, length = self.schema, self.schema.ranking_length
        rows = self.ranked_rows + rows
        if len(rows) > 2 * length:  # most are out by their first measure, with no key to make
            column = schema.column(schema.measures[0])
            worst = smallest([row[column] for row in rows], length)[-1]
            rows = [row for row in rows if row[column] <= worst]
        self.ranked_rows = stable_sorted(rows, schema.rank_key)[:length]
