"""What a cell's four shapes amount to: its kind, risk of a foul, channels and priors.

A profile's bits are its number, `IS_THREAT`, its risk and its kind. Cells too weak to count share
the profile 0, so that the empty part of a board adds nothing, whatever its size.
"""

from .layout import (
    CHANNEL_ROWS,
    CHANNELS,
    CODE_COUNT,
    FEATURE_SIZE,
    FEATURE_SUMS,
    FEATURE_WEIGHTS,
    MAX_CHANNEL,
    MAX_VALUE,
    PRIORS,
    PROFILE_BIASES,
    PROFILE_COUNT,
    PROFILE_INDEX,
    PROFILE_OUTPUTS,
    PROFILE_UNITS,
    PROFILE_VALUES,
    PROFILE_WEIGHTS,
    SHAPE_PAIRS,
    WEIGHT_COUNT,
    WEIGHTS,
)
from .shorts import dot, shorts_of
from .terms import (
    CLOSED_FOUR,
    CLOSED_THREE,
    CLOSED_TWO,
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

IS_THREAT = 64
RENJU_BLACK = 2  # the weight set that has fouls


def shape_in(code: int, direction: int) -> int:
    """One of a code's four shapes."""
    return (code >> (4 * direction)) & 15


def pair_of(stronger: int, weaker: int) -> int:
    """The feature for two of a cell's shapes."""
    return stronger * (stronger + 1) // 2 + weaker


def kind_in(profile: int) -> int:
    return profile & 15


def risk_in(profile: int) -> int:
    return (profile >> 4) & 3


def channels_of(profile: int) -> int:
    """Where they are among the shorts."""
    return CHANNEL_ROWS + (profile >> 7) * CHANNELS


def priors_of(profile: int) -> int:
    """Where its two are: that of playing here, and the other side's, of playing here first."""
    return PRIORS + 2 * (profile >> 7)


def profile_of(mem: list[int], weight_set: int, code: int) -> int:
    """Work out a code's profile, and cache it."""
    index = PROFILE_INDEX + weight_set * CODE_COUNT
    ordered = _strongest_first(code)
    if mem[index + ordered] == 0:
        profile = 0
        if shape_in(ordered, 0) >= CLOSED_TWO:
            mem[PROFILE_COUNT] += 1
            risk = risk_of(ordered) if weight_set == RENJU_BLACK else FAIR
            profile = (mem[PROFILE_COUNT] << 7) | (risk << 4) | kind_of(ordered, risk)
            if kind_in(profile) >= LOOKS_FOUL:
                profile |= IS_THREAT
            _describe(mem, profile, weight_set, ordered)
        mem[index + ordered] = profile + 1
    mem[index + code] = mem[index + ordered]
    return mem[index + code] - 1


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


def risk_of(code: int) -> int:
    """For Renju's Black."""
    if _count(code, FIVE, FIVE) > 0:
        return FAIR
    if _count(code, FOUL, FOUL) > 0 or _count(code, CLOSED_FOUR, OPEN_FOUR) > 1:
        return SURE_FOUL
    return TWO_THREES if _count(code, OPEN_THREE, WIDE_THREE) > 1 else FAIR


def kind_of(ordered: int, risk: int) -> int:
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


def _describe(mem: list[int], profile: int, weight_set: int, ordered: int) -> None:
    """Its features go through a layer of their own, which is free since the result is cached."""
    shorts = shorts_of(mem)
    weights = WEIGHTS + weight_set * WEIGHT_COUNT
    for column in range(FEATURE_SIZE):
        mem[FEATURE_SUMS + column] = 0
    _add_feature(mem, weights, SHAPE_PAIRS + kind_in(profile))
    for one in range(3):
        for other in range(one + 1, 4):
            _add_feature(mem, weights, pair_of(shape_in(ordered, one), shape_in(ordered, other)))
    for unit in range(PROFILE_UNITS):
        value = mem[FEATURE_SUMS + unit] + shorts[weights + PROFILE_BIASES + unit]
        shorts[PROFILE_VALUES + unit] = max(0, min(value, MAX_VALUE))
    for output in range(PROFILE_OUTPUTS):
        row = weights + PROFILE_WEIGHTS + output * PROFILE_UNITS
        value = mem[FEATURE_SUMS + PROFILE_UNITS + output]
        value += dot(mem, PROFILE_VALUES, row, PROFILE_UNITS) >> 10
        value = max(-MAX_CHANNEL, min((value + 4) >> 3, MAX_CHANNEL))
        if output < CHANNELS:
            shorts[channels_of(profile) + output] = value
        else:
            mem[priors_of(profile) + output - CHANNELS] = value >> 1


def _add_feature(mem: list[int], weights: int, feature: int) -> None:
    shorts = shorts_of(mem)
    row = weights + FEATURE_WEIGHTS + feature * FEATURE_SIZE
    for column in range(FEATURE_SIZE):
        mem[FEATURE_SUMS + column] += shorts[row + column]
