"""The result of a finished game, and the short row that it is stored as."""

from __future__ import annotations

import heapq
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, TypeVar

    # As JSON has it: id, category and outcome (text), time, date and ranked (whole numbers),
    # then the schema's details. A list's type cannot say that; ``well_formed`` checks it.
    Row = list[Any]
    Number = TypeVar("Number", int, float)

# The order of a row's columns is part of the stored format.
ID, CATEGORY, OUTCOME, TIME, DATE, RANKED, PRACTICE = range(7)
FIRST_DETAIL = PRACTICE

_BATCH = 100  # MicroPython's stack cannot take thousands of arguments
_LAST_DATE = 8_640_000_000_000_000  # where JavaScript's dates end


class ResultSchema:
    """What one game's results hold and how they compare.

    As it is, it suits a game that is won or lost, and ranked by time. Other games subclass it.
    """

    outcomes: tuple[str, ...] = ("won", "lost")
    own_details: tuple[tuple[str, type], ...] = ()  # each bool, int or str; they follow practice
    ranking_length = 10
    measures: tuple[str, ...] = ("time",)  # what a win is measured by; the first ranks it
    higher_is_better: tuple[str, ...] = ()

    def __init__(self, game: str) -> None:
        self.game = game
        self.details: tuple[tuple[str, type], ...] = (("practice", bool),) + self.own_details
        self._columns = {name: at for at, (name, _) in enumerate(self.details, FIRST_DETAIL)}
        self._columns["time"] = TIME
        self._types: list[type] = [str, str, str, int, int, int]
        self._types += [str if kind is str else int for _, kind in self.details]

    def is_win(self, row: Row) -> bool:
        outcome: str = row[OUTCOME]
        return outcome == "won"

    def rank_key(self, row: Row) -> tuple[int | str, ...]:
        """Lower ranks higher. It ends with date and id, so that every device agrees on ties."""
        return (row[TIME], row[DATE], row[ID])

    def measure(self, name: str, row: Row) -> float | None:
        """One of ``measures``, or a detail that is a number; None where it has no value."""
        value: float = row[self._columns[name]]
        return value

    def column(self, name: str) -> int:
        """The index of a detail in a row."""
        return self._columns[name]

    def well_formed(self, rows: list[Any]) -> list[Row]:
        """Those of ``rows`` that have the shape of this game's results."""
        found = []
        for start in range(0, len(rows), _BATCH):
            batch = rows[start : start + _BATCH]
            found += batch if self._all_fit(batch) else [r for r in batch if self._all_fit([r])]
        return found

    def _all_fit(self, rows: list[Any]) -> bool:
        # Column by column, so that the loops over rows run in C.
        if set(map(type, rows)) != {list} or set(map(len, rows)) != {len(self._types)}:
            return False
        columns = list(zip(*rows))
        try:
            for kind, values in zip(self._types, columns):
                if kind is str:
                    "".join(values)  # raises for anything but text, as sum does for all but numbers
                elif type(sum(values)) is not int or min(values) < 0 or max(values) >= _LAST_DATE:
                    return False
        except (TypeError, OverflowError):
            return False
        return set(columns[OUTCOME]) <= set(self.outcomes)


class Result:
    """How one game ended. ``time`` is its length and ``date`` its end, both in milliseconds.

    ``category`` names the games that compare with it, such as ``30x16/99/no-guess`` or
    ``19/freestyle/3``. Details that are left out are 0, False or empty.
    """

    def __init__(
        self,
        schema: ResultSchema,
        id: str,  # noqa: A002
        category: str,
        outcome: str,
        time: int,
        date: int,
        ranked: bool,
        details: Mapping[str, object],
    ) -> None:
        self.schema = schema
        self.game = schema.game
        self.id = id
        self.category = category
        self.outcome = outcome
        self.time = int(time)
        self.date = int(date)
        self.ranked = bool(ranked)
        self.details = {name: kind(details.get(name) or kind()) for name, kind in schema.details}
        for name in details:
            if name not in self.details:
                raise ValueError(f"a {self.game} result has no detail called {name}")

    def to_row(self) -> Row:
        row = [self.id, self.category, self.outcome, self.time, self.date, int(self.ranked)]
        for name, kind in self.schema.details:
            row.append(int(self.details[name]) if kind is bool else self.details[name])
        return row

    @classmethod
    def from_row(cls, schema: ResultSchema, row: Row) -> Result:
        details = {schema.details[at][0]: value for at, value in enumerate(row[FIRST_DETAIL:])}
        identity, category, outcome, time, date, ranked = row[:FIRST_DETAIL]
        return cls(schema, identity, category, outcome, time, date, ranked, details)


def in_order(rows: list[Row]) -> list[Row]:
    """The rows by date, then id. Of rows with one id, the first is kept."""
    if _are_in_order(rows):
        return rows
    seen = set()
    by_date: dict[int, list[Row]] = {}
    for row in rows:
        if row[ID] not in seen:
            seen.add(row[ID])
            by_date.setdefault(row[DATE], []).append(row)
    return [row for date in ascending(by_date) for row in sorted(by_date[date])]


def _are_in_order(rows: list[Row]) -> bool:
    last = -1
    for row in rows:
        if row[DATE] <= last:
            return False
        last = row[DATE]
    return len({row[ID] for row in rows}) == len(rows)


def ascending(values: Iterable[Number]) -> list[Number]:
    """``sorted``, which on MicroPython takes quadratic time for values already in order."""
    heap = list(values)
    heapq.heapify(heap)
    return [heapq.heappop(heap) for _ in range(len(heap))]
