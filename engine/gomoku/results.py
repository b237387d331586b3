"""What a Gomoku result holds. Wins rank by fewest moves, then by time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..results import DATE, ID, OUTCOME, TIME, ResultSchema

if TYPE_CHECKING:
    from ..results import Row


class _GomokuSchema(ResultSchema):
    outcomes = ("black-won", "white-won", "draw")
    own_details = (
        ("moves", int),
        ("reason", str),
        ("human", str),  # the player's colour against the computer, else empty
        ("black", str),
        ("white", str),
    )
    ranking_length = 8
    measures = ("moves", "time")

    def is_win(self, row: Row) -> bool:
        """Between two people, one of them won unless it was a draw."""
        outcome: str = row[OUTCOME]
        return outcome != "draw" and outcome.startswith(row[_HUMAN])

    def rank_key(self, row: Row) -> tuple[int | str, ...]:
        return (row[_MOVES], row[TIME], row[DATE], row[ID])


SCHEMA = _GomokuSchema("gomoku")

_MOVES, _HUMAN = SCHEMA.column("moves"), SCHEMA.column("human")
