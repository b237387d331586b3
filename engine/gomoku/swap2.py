"""The Swap2 opening, which decides who plays Black.

The first player places three stones. The second takes a colour, or places two more and
leaves the choice to the first. A *seat* is 0 for the first player and 1 for the second.
"""

from __future__ import annotations

from .rules import BLACK, COLOURS

TAKE_BLACK = "take-black"
TAKE_WHITE = "take-white"
ADD_TWO = "add-two"
CHOICES = (TAKE_BLACK, TAKE_WHITE, ADD_TWO)

PLACE_THREE = "place-three"
FIRST_CHOICE = "first-choice"
PLACE_TWO = "place-two"
LAST_CHOICE = "last-choice"


class Opening:
    """How far the opening has come. ``stage`` is empty once the colours are settled."""

    def __init__(self, swap2: bool) -> None:
        self.stage = PLACE_THREE if swap2 else ""
        self.stones_left = 3 if swap2 else 0
        self._black_seat = 0

    @property
    def choices(self) -> tuple[str, ...]:
        """What can be chosen now; nothing while stones are to be placed."""
        if self.stage == FIRST_CHOICE:
            return CHOICES
        return (TAKE_BLACK, TAKE_WHITE) if self.stage == LAST_CHOICE else ()

    def seat_of(self, colour: str) -> int:
        """Who has this colour. Until that is settled, the first player counts as Black."""
        return self._black_seat if colour == BLACK else 1 - self._black_seat

    def colour_of(self, seat: int) -> str:
        return COLOURS[seat != self._black_seat]

    def seat_to_act(self, turn: str) -> int:
        if not self.stage:
            return self.seat_of(turn)
        return 0 if self.stage in (PLACE_THREE, LAST_CHOICE) else 1

    def copy(self) -> Opening:
        twin = Opening(False)
        twin.stage, twin.stones_left = self.stage, self.stones_left
        twin._black_seat = self._black_seat
        return twin

    def count_stone(self) -> None:
        if self.stones_left:
            self.stones_left -= 1
            if not self.stones_left:
                self.stage = FIRST_CHOICE if self.stage == PLACE_THREE else LAST_CHOICE

    def choose(self, choice: str) -> None:
        if choice == ADD_TWO:
            self.stage, self.stones_left = PLACE_TWO, 2
            return
        chooser = self.seat_to_act(BLACK)
        self._black_seat = chooser if choice == TAKE_BLACK else 1 - chooser
        self.stage = ""
