"""The result of a finished game, and the short row that stands for it in storage."""

from __future__ import annotations

import heapq
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .aliases import Data

    Row = list[Any]

GAMES = ("mines", "gomoku")
OUTCOMES = {"mines": ("won", "lost"), "gomoku": ("black-won", "white-won", "draw")}

# A row is these six, then its game's details. The order is part of the stored format.
ID, CATEGORY, OUTCOME, TIME, DATE, RANKED = range(6)
FIRST_DETAIL = 6
DETAILS: dict[str, tuple[tuple[str, type], ...]] = {
    "mines": (
        ("practice", bool),
        ("bbbv", int),
        ("solved", int),
        ("left", int),
        ("right", int),
        ("chord", int),
        ("paused", bool),
        ("no_flags", bool),
        ("origin", str),
        ("name", str),
    ),
    "gomoku": (
        ("practice", bool),
        ("moves", int),
        ("reason", str),
        ("human", str),  # the player's colour against the computer, else empty
        ("black", str),
        ("white", str),
    ),
}

_BATCH = 100  # MicroPython's stack cannot take thousands of arguments
_LAST_DATE = 8_640_000_000_000_000  # where JavaScript's dates end


class Result:
    """How one game ended. ``time`` is its length and ``date`` its end, both in milliseconds.

    ``category`` names the games that compare with it, such as ``30x16/99/no-guess`` or
    ``19/freestyle/3``. Details that are left out are 0, False or empty.
    """

    def __init__(
        self,
        id: str,  # noqa: A002
        game: str,
        category: str,
        outcome: str,
        time: int,
        date: int,
        ranked: bool,
        details: Data,
    ) -> None:
        self.id = id
        self.game = game
        self.category = category
        self.outcome = outcome
        self.time = int(time)
        self.date = int(date)
        self.ranked = bool(ranked)
        self.details = {name: kind(details.get(name) or kind()) for name, kind in DETAILS[game]}
        for name in details:
            if name not in self.details:
                raise ValueError(f"a {game} result has no detail called {name}")

    def to_row(self) -> Row:
        row = [self.id, self.category, self.outcome, self.time, self.date, int(self.ranked)]
        for name, kind in DETAILS[self.game]:
            row.append(int(self.details[name]) if kind is bool else self.details[name])
        return row

    @classmethod
    def from_row(cls, game: str, row: Row) -> Result:
        details = {DETAILS[game][at][0]: value for at, value in enumerate(row[FIRST_DETAIL:])}
        identity, category, outcome, time, date, ranked = row[:FIRST_DETAIL]
        return cls(identity, game, category, outcome, time, date, ranked, details)


def column(game: str, detail: str) -> int:
    """Where a detail stands in a row."""
    return FIRST_DETAIL + [name for name, _ in DETAILS[game]].index(detail)


def well_formed(game: str, rows: list[Any]) -> list[Row]:
    """Those of ``rows`` that have the shape of this game's results."""
    found = []
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        found += batch if _all_fit(game, batch) else [row for row in batch if _all_fit(game, [row])]
    return found


def _all_fit(game: str, rows: list[Any]) -> bool:
    # Column by column, so that the loops over rows run in C.
    kinds: list[type] = [str, str, str, int, int, int]
    kinds += [str if kind is str else int for _, kind in DETAILS[game]]
    if set(map(type, rows)) != {list} or set(map(len, rows)) != {len(kinds)}:
        return False
    columns = list(zip(*rows))
    try:
        for kind, values in zip(kinds, columns):
            if kind is str:
                "".join(values)  # raises for anything but text, as sum does for all but numbers
            elif type(sum(values)) is not int or min(values) < 0 or max(values) >= _LAST_DATE:
                return False
    except (TypeError, OverflowError):
        return False
    return set(columns[OUTCOME]) <= set(OUTCOMES[game])


def in_order(rows: list[Row]) -> list[Row]:
    """The rows by date, then id. Of rows with one id, the first given stands."""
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


def ascending(values: Iterable[Any]) -> list[Any]:
    """``sorted``, which on MicroPython takes quadratic time for values already in order."""
    heap = list(values)
    heapq.heapify(heap)
    return [heapq.heappop(heap) for _ in range(len(heap))]
