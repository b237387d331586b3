"""What a stone would make along one line.

A window is eleven cells of a line as bits, with the cell in question in the middle. Each shape is
defined by what one more stone can make of it: a four is what can become five, and so on down.
"""

from .layout import REACH, SHAPE_TABLE_SIZE, SHAPES, TERNARY
from .terms import (
    CLOSED_FOUR,
    CLOSED_ONE,
    CLOSED_THREE,
    CLOSED_TWO,
    DEAD,
    FIVE,
    FOUL,
    FREESTYLE,
    OPEN_FOUR,
    OPEN_ONE,
    OPEN_THREE,
    OPEN_TWO,
    RENJU,
    STANDARD,
    WIDE_CLOSED_THREE,
    WIDE_CLOSED_TWO,
    WIDE_THREE,
    WIDE_TWO,
    WIDEST_TWO,
)

MIDDLE = 5
WHOLE_WINDOW = 0b11111111111
WITHIN_FOUR = 0b01111111110
_WIDE_SHAPES = 1 << WIDE_CLOSED_TWO | 1 << WIDE_TWO | 1 << WIDE_CLOSED_THREE | 1 << WIDE_THREE


def shape_of(mem: list[int], table: int, own: int, blocked: int) -> int:
    """Look a window up in one rule's table."""
    entry = table + mem[TERNARY + own] + 2 * mem[TERNARY + blocked]
    if mem[entry] == 0:
        _fill_cache(mem, table, entry, own, blocked)
    return mem[entry] - 1


def _fill_cache(mem: list[int], table: int, entry: int, own: int, blocked: int) -> None:
    # What lies behind a blocker makes no difference, so such windows share one answer.
    reach = mem[REACH + blocked]
    own &= reach
    blocked = WHOLE_WINDOW & ~reach & ~(1 << MIDDLE)
    plain = table + mem[TERNARY + own] + 2 * mem[TERNARY + blocked]
    if mem[plain] == 0:
        shape = _classify(mem, table, own, blocked)
        mem[plain] = shape + 1
    mem[entry] = mem[plain]


def _classify(mem: list[int], table: int, own: int, blocked: int) -> int:
    rule = (table - SHAPES) // SHAPE_TABLE_SIZE
    run = _run_length(own)
    if run == 5 or (run > 5 and rule == FREESTYLE):
        return FIVE
    if run > 5:
        return DEAD if rule == STANDARD else FOUL
    best = DEAD
    ways = 0
    for place in range(1, 2 * MIDDLE):
        if place != MIDDLE and ((own | blocked) >> place) & 1 == 0:
            grown = _family(shape_of(mem, table, own | (1 << place), blocked))
            if grown > best:
                best = grown
                ways = 0
            if grown == best:
                ways += 1
    if best == FIVE and ways > 1 and run < 4 and rule == RENJU:
        return FOUL
    return _one_short_of(best, ways)


def _run_length(own: int) -> int:
    first = MIDDLE
    while first > 0 and (own >> (first - 1)) & 1 == 1:
        first -= 1
    last = MIDDLE
    while (own >> (last + 1)) & 1 == 1:
        last += 1
    return last - first + 1


def _family(shape: int) -> int:
    """The narrowest shape of the same sort."""
    if shape == FOUL:
        return DEAD
    if shape == WIDEST_TWO:
        return OPEN_TWO
    return shape - ((_WIDE_SHAPES >> shape) & 1)


def _one_short_of(grown: int, ways: int) -> int:
    """The shape that can grow into `grown` in so many ways."""
    shape = DEAD
    if grown == FIVE:
        shape = OPEN_FOUR if ways > 1 else CLOSED_FOUR
    elif grown == OPEN_FOUR:
        shape = WIDE_THREE if ways > 1 else OPEN_THREE
    elif grown == CLOSED_FOUR:
        shape = WIDE_CLOSED_THREE if ways > 2 else CLOSED_THREE
    elif grown == OPEN_THREE:
        shape = WIDEST_TWO if ways > 3 else WIDE_TWO if ways > 2 else OPEN_TWO
    elif grown == CLOSED_THREE:
        shape = WIDE_CLOSED_TWO if ways > 3 else CLOSED_TWO
    elif grown == OPEN_TWO:
        shape = OPEN_ONE
    elif grown == CLOSED_TWO:
        shape = CLOSED_ONE
    return shape
