"""What a Minesweeper result holds. Wins rank by time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..results import TIME, ResultSchema

if TYPE_CHECKING:
    from ..results import Row

CLICKS = ("left", "right", "chord")


class _MinesSchema(ResultSchema):
    own_details = (
        ("bbbv", int),
        ("solved", int),  # how much of the 3BV was cleared
        ("left", int),
        ("right", int),
        ("chord", int),
        ("paused", bool),
        ("no_flags", bool),
        ("origin", str),
        ("name", str),
    )
    measures = ("time", "speed", "efficiency")
    higher_is_better = ("speed", "efficiency")

    def measure(self, name: str, row: Row) -> float | None:
        value: float | None
        if name == "speed":
            value = row[_SOLVED] * 1000 / row[TIME] if row[TIME] else None
        elif name == "efficiency":
            clicks = row[_LEFT] + row[_RIGHT] + row[_CHORD]
            value = row[_SOLVED] / clicks if clicks else None
        else:
            value = row[self._columns[name]]
        return value


SCHEMA = _MinesSchema("mines")

_SOLVED, _LEFT, _RIGHT, _CHORD = map(SCHEMA.column, ("solved",) + CLICKS)
