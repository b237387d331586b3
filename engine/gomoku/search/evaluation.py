"""The value of a position without looking ahead.

Each empty cell adds to a few running totals for each colour (`board`). Those and the counts of the
threat kinds of cell go through one small hidden layer, because threats do not simply add up:
what a side has built is worth far less while it must answer a three.
"""

from .board import count_of
from .layout import (
    ACTIVATIONS,
    CHANNELS,
    COUNTED_KINDS,
    INPUT_WEIGHTS,
    SIDE,
    TOTAL_COUNT,
    TOTALS,
    UNIT_BIASES,
    UNIT_WEIGHTS,
    UNITS,
    WEIGHT_COUNT,
    WEIGHT_SET,
    WEIGHTS,
)
from .terms import LOOKS_FOUL, MAX_EVALUATION

# Fixed point: inputs, activations and the units' weights count in 256ths; totals in 4096ths.
MAX_INPUT = 8191
MAX_ACTIVATION = 4095
MAX_COUNT = 4
PER_COUNT = 128


def evaluate(mem: list[int]) -> int:
    """The score of the side to move."""
    side = mem[SIDE]
    weights = WEIGHTS + mem[WEIGHT_SET + side] * WEIGHT_COUNT
    # omp simd
    for unit in range(UNITS):
        mem[ACTIVATIONS + unit] = mem[weights + UNIT_BIASES + unit] * 256
    row = weights + INPUT_WEIGHTS
    for turn in range(2):
        colour = side ^ turn
        for channel in range(CHANNELS):
            total = mem[TOTALS + colour * TOTAL_COUNT + channel] >> 4
            _add_input(mem, row, max(-MAX_INPUT, min(total, MAX_INPUT)))
            row += UNITS
        for kind in range(LOOKS_FOUL, LOOKS_FOUL + COUNTED_KINDS):
            count = count_of(mem, colour, kind)
            if count > 0:
                _add_input(mem, row, min(count, MAX_COUNT) * PER_COUNT)
            row += UNITS
    score = 0
    for unit in range(UNITS):
        activation = max(0, min(mem[ACTIVATIONS + unit] >> 8, MAX_ACTIVATION))
        score += activation * mem[weights + UNIT_WEIGHTS + unit]
    return max(-MAX_EVALUATION, min(score >> 8, MAX_EVALUATION))


def _add_input(mem: list[int], row: int, value: int) -> None:
    # omp simd
    for unit in range(UNITS):
        mem[ACTIVATIONS + unit] += value * mem[row + unit]
