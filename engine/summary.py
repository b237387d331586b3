"""The figures of a statistics page, from the rows of one game's results in order of date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import DATE, OUTCOME, PRACTICE, RANKED, ascending

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .results import ResultSchema, Row

WIN_RATE = "win-rate"  # unlike a schema's measures, it takes in every game


def median(values: Iterable[float]) -> float | None:
    ordered: list[float] = ascending(values)
    if not ordered:
        return None
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2


class Summary:
    """Every game counts as played; only ranked wins that were not practice are measured."""

    def __init__(self, schema: ResultSchema, rows: list[Row]) -> None:
        self.schema = schema
        self.rows = rows
        self.wins = list(map(schema.is_win, rows))
        self.measured = [
            row for row, won in zip(rows, self.wins) if won and row[RANKED] and not row[PRACTICE]
        ]
        self.streak = self.best_streak = 0
        for row, won in zip(rows, self.wins):
            self.streak = self.streak + (not row[PRACTICE]) if won else 0
            if self.streak > self.best_streak:
                self.best_streak = self.streak

    @property
    def played(self) -> int:
        return len(self.rows)

    @property
    def won(self) -> int:
        return sum(self.wins)

    def count(self, outcome: str) -> int:
        return [row[OUTCOME] for row in self.rows].count(outcome)

    def values(self, name: str) -> list[float]:
        return self._values(name, self.measured)

    def best_and_median(self, name: str) -> tuple[float | None, float | None]:
        values = self.values(name)
        if not values:
            return None, None
        best = max(values) if name in self.schema.higher_is_better else min(values)
        return best, median(values)

    def mean(self, name: str) -> float | None:
        values = self.values(name)
        return sum(values) / len(values) if values else None

    def progress(self, name: str, limit: int) -> tuple[int, list[tuple[int, float]]]:
        """How many games make a point, and at most ``limit`` points of a date and a value.

        A point is the median of its games, or for ``win-rate`` the share won of at least five.
        Groups are counted back from the newest game, so that only the oldest can be short.
        """
        is_rate = name == WIN_RATE
        rows = self.rows if is_rate else self.measured
        size = max(-(-len(rows) // limit), 5 if is_rate else 1)
        points = []
        for end in range(len(rows), 0, -size):
            start = max(0, end - size)
            if is_rate:
                value: float | None = sum(self.wins[start:end]) / (end - start)
            else:
                value = median(self._values(name, rows[start:end]))
            if value is not None:
                points.append((rows[end - 1][DATE], value))
        return size, points[::-1]

    def _values(self, name: str, rows: list[Row]) -> list[float]:
        measure = self.schema.measure
        found = [measure(name, row) for row in rows]
        return [value for value in found if value is not None]
