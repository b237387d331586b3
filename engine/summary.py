"""The figures of a statistics page, from the rows of one game's results in order of date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import DATE, OUTCOME, RANKED, TIME, ascending, column
from .standing import PRACTICE, is_win

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .results import Row

_BBBV = column("mines", "bbbv")
_SOLVED = column("mines", "solved")
_LEFT, _RIGHT, _CHORD = (column("mines", kind) for kind in ("left", "right", "chord"))
_MOVES = column("gomoku", "moves")

MEASURES = {"mines": ("time", "speed", "efficiency"), "gomoku": ("moves", "time")}
"""What a win is measured by. There is also ``win-rate``, which takes in every game."""
HIGHER_IS_BETTER = ("speed", "efficiency", "win-rate")


def measure(name: str, row: Row) -> float | None:
    """One of ``MEASURES``, or ``bbbv`` or a kind of click; None where it would divide by 0."""
    value: float | None
    if name == "speed":
        value = row[_SOLVED] * 1000 / row[TIME] if row[TIME] else None
    elif name == "efficiency":
        clicks = row[_LEFT] + row[_RIGHT] + row[_CHORD]
        value = row[_SOLVED] / clicks if clicks else None
    else:
        value = row[_COLUMNS[name]]
    return value


_COLUMNS = {
    "time": TIME,
    "moves": _MOVES,
    "bbbv": _BBBV,
    "left": _LEFT,
    "right": _RIGHT,
    "chord": _CHORD,
}


def median(values: Iterable[float]) -> float | None:
    ordered: list[float] = ascending(values)
    if not ordered:
        return None
    return (ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2


class Summary:
    """Every game counts as played; only ranked wins that were not practice are measured."""

    def __init__(self, game: str, rows: list[Row]) -> None:
        self.game = game
        self.rows = rows
        self.wins = [is_win(game, row) for row in rows]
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
        found = [measure(name, row) for row in self.measured]
        return [value for value in found if value is not None]

    def best_and_median(self, name: str) -> tuple[float | None, float | None]:
        values = self.values(name)
        if not values:
            return None, None
        return max(values) if name in HIGHER_IS_BETTER else min(values), median(values)

    def mean(self, name: str) -> float | None:
        values = self.values(name)
        return sum(values) / len(values) if values else None

    def progress(self, name: str, limit: int) -> tuple[int, list[tuple[int, float]]]:
        """How many games make a point, and at most ``limit`` points of a date and a value.

        A point is the median of its games, or for ``win-rate`` the share won of at least five.
        Groups are counted back from the newest game, so that only the oldest can be short.
        """
        is_rate = name == "win-rate"
        rows = self.rows if is_rate else self.measured
        size = max(-(-len(rows) // limit), 5 if is_rate else 1)
        points = []
        for end in range(len(rows), 0, -size):
            start = max(0, end - size)
            if is_rate:
                value: float | None = sum(self.wins[start:end]) / (end - start)
            else:
                found = [measure(name, row) for row in rows[start:end]]
                value = median([one for one in found if one is not None])
            if value is not None:
                points.append((rows[end - 1][DATE], value))
        return size, points[::-1]
