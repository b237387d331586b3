"""What a cell's four shapes amount to: its kind, its risk of a foul, and its weights."""

from .layout import (
    CELL_OUTPUTS,
    CHANNELS,
    CODE_COUNT,
    KIND_WEIGHTS,
    PAIR_WEIGHTS,
    PROFILE_COUNT,
    PROFILE_INDEX,
    PROFILE_KIND,
    PROFILE_PRIORS,
    PROFILE_RISK,
    PROFILE_SIZE,
    PROFILE_TOTALS,
    PROFILES,
    WEIGHT_COUNT,
    WEIGHTS,
)
from .terms import (
    CLOSED_FOUR,
    CLOSED_THREE,
    FAIR,
    FIVE,
    FOUL,
    LOOKS_FOUL,
    MAKES_CLOSED_THREE,
    MAKES_CLOSED_THREE_PLUS,
    MAKES_DOUBLE_THREE,
    MAKES_DOUBLE_TWO,
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_FOUR_PLUS,
    MAKES_FOUR_THREE,
    MAKES_OPEN_FOUR,
    MAKES_THREE,
    MAKES_THREE_PLUS,
    MAKES_TWO,
    OPEN_FOUR,
    OPEN_THREE,
    OPEN_TWO,
    QUIET,
    SHAPE_COUNT,
    SURE_FOUL,
    TWO_THREES,
    WIDE_THREE,
)

RENJU_BLACK = 1  # the weight set that has fouls


def shape_in(code: int, direction: int) -> int:
    """One of a code's four shapes."""
    return (code >> (4 * direction)) & 15


def count_place(kind: int) -> int:
    """Which of the totals holds the count of a kind. Those below `LOOKS_FOUL` are not counted."""
    return CHANNELS + ((kind - LOOKS_FOUL) * 11 >> 5)  # a third, without dividing


def count_shift(kind: int) -> int:
    """Where in that total its ten bits are."""
    return 10 * (kind - LOOKS_FOUL - 3 * (count_place(kind) - CHANNELS))


def profile_of(mem: list[int], weight_set: int, code: int) -> int:
    """Where the profile of a code is."""
    entry = PROFILE_INDEX + weight_set * CODE_COUNT + code
    if mem[entry] == 0:
        _fill_cache(mem, weight_set, code)
    return mem[entry]


def _fill_cache(mem: list[int], weight_set: int, code: int) -> None:
    index = PROFILE_INDEX + weight_set * CODE_COUNT
    ordered = _strongest_first(code)
    if mem[index + ordered] == 0:
        profile = PROFILES + mem[PROFILE_COUNT] * PROFILE_SIZE
        mem[PROFILE_COUNT] += 1
        mem[index + ordered] = profile
        risk = _risk(ordered) if weight_set == RENJU_BLACK else FAIR
        mem[profile + PROFILE_RISK] = risk
        kind = _kind(ordered, risk)
        mem[profile + PROFILE_KIND] = kind
        if kind >= LOOKS_FOUL:
            mem[profile + PROFILE_TOTALS + count_place(kind)] = 1 << count_shift(kind)
        _sum_weights(mem, profile, WEIGHTS + weight_set * WEIGHT_COUNT, ordered)
    mem[index + code] = mem[index + ordered]


def _strongest_first(code: int) -> int:
    ordered = 0
    for shape in range(SHAPE_COUNT):
        for direction in range(4):
            if shape_in(code, direction) == shape:
                ordered = (ordered << 4) | shape
    return ordered


def _count(code: int, weakest: int, strongest: int) -> int:
    count = 0
    for direction in range(4):
        if weakest <= shape_in(code, direction) <= strongest:
            count += 1
    return count


def _risk(code: int) -> int:
    if _count(code, FIVE, FIVE) > 0:
        return FAIR
    if _count(code, FOUL, FOUL) > 0 or _count(code, CLOSED_FOUR, OPEN_FOUR) > 1:
        return SURE_FOUL
    return TWO_THREES if _count(code, OPEN_THREE, WIDE_THREE) > 1 else FAIR


def _kind(ordered: int, risk: int) -> int:
    """Only `LOOKS_FOUL` and a plain `MAKES_FOUR` can be fouls, so the other kinds need no check."""
    first = shape_in(ordered, 0)
    second = shape_in(ordered, 1)
    plus = second >= OPEN_TWO
    kind = QUIET
    if _count(ordered, FIVE, FIVE) > 0:
        kind = MAKES_FIVE
    elif risk != FAIR:
        kind = MAKES_FOUR if risk == TWO_THREES and first >= CLOSED_FOUR else LOOKS_FOUL
    elif first == OPEN_FOUR or second == CLOSED_FOUR:
        kind = MAKES_OPEN_FOUR
    elif first == CLOSED_FOUR:
        kind = MAKES_FOUR_THREE if second >= OPEN_THREE else MAKES_FOUR_PLUS if plus else MAKES_FOUR
    elif second >= OPEN_THREE:
        kind = MAKES_DOUBLE_THREE
    elif first >= OPEN_THREE:
        kind = MAKES_THREE_PLUS if plus else MAKES_THREE
    elif first >= CLOSED_THREE:
        kind = MAKES_CLOSED_THREE_PLUS if plus else MAKES_CLOSED_THREE
    elif first >= OPEN_TWO:
        kind = MAKES_DOUBLE_TWO if plus else MAKES_TWO
    return kind


def _sum_weights(mem: list[int], profile: int, weights: int, ordered: int) -> None:
    """Add up the weights of the kind and of each pair of shapes."""
    for output in range(CELL_OUTPUTS):
        total = mem[weights + KIND_WEIGHTS + mem[profile + PROFILE_KIND] * CELL_OUTPUTS + output]
        for one in range(3):
            stronger = shape_in(ordered, one)
            for other in range(one + 1, 4):
                pair = stronger * (stronger + 1) // 2 + shape_in(ordered, other)
                total += mem[weights + PAIR_WEIGHTS + pair * CELL_OUTPUTS + output]
        field = PROFILE_TOTALS + output if output < CHANNELS else PROFILE_PRIORS + output - CHANNELS
        mem[profile + field] = total
