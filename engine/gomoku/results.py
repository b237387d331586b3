"""What a Gomoku result holds. Wins rank by fewest moves, then by time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..results import DATE, ID, OUTCOME, TIME, ResultSchema

if TYPE_CHECKING:
    from ..results import Condition, Row


class _GomokuSchema(ResultSchema):
    outcomes = ("black-won", "white-won", "draw")
    own_details = (
        ("moves", int),
        ("reason", str),
        ("human", str),  # the player's colour, or empty if both played here
        ("black", str),
        ("white", str),
    )
    ranking_length = 8
    measures = ("moves", "time")

    @property
    def winning(self) -> list[Condition]:
        """Between two people, one of them won unless it was a draw."""
        return [{OUTCOME: [side + "-won"], _HUMAN: [side, ""]} for side in ("black", "white")]

    def rank_key(self, row: Row) -> tuple[int | str, ...]:
        return (row[_MOVES], row[TIME], row[DATE], row[ID])


SCHEMA = _GomokuSchema("gomoku")

_MOVES, _HUMAN = SCHEMA.column("moves"), SCHEMA.column("human")
