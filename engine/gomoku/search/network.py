"""The value of a position without looking ahead, and the priors of its moves.

Each empty cell has channels: those of Black's profile plus those of White's, cut off at 0. They are
added up over the board, and some along each line too, where a second cut tells threats that share a
line from scattered ones. Those sums and the counts of threats go through one layer of units. It
gives the score, and the weights by which a cell's channels and lines make a move prior.

The sums are brought up to date only for a position that is evaluated, from the last one above it.
White's channels are stored negated, since ``max(black, white) - white`` stays within 16 bits.
"""

from .board import count_of, profile_at
from .layout import (
    BOARD_SUMS,
    CAUGHT_UP,
    CHANNELS,
    COUNTED_KINDS,
    ENTRY_SIZE,
    FRAME_JOURNAL_END,
    FRAME_SCORE,
    FRAME_SIZE,
    FRAMES,
    HEIGHT,
    INPUT_VALUES,
    INPUTS,
    JOURNAL_END,
    LINE_BIASES,
    LINE_CHANNELS,
    LINE_SUMS,
    LINE_TOTALS,
    MAX_COUNT,
    MAX_VALUE,
    MOVE_INPUTS,
    MOVE_WEIGHTS,
    NETWORK_FRAME_SIZE,
    NETWORK_FRAMES,
    OUTPUT_BIASES,
    OUTPUT_WEIGHTS,
    SIDE,
    SIZE,
    STAMP,
    SUMS_AT,
    UNIT_BIASES,
    UNIT_VALUES,
    UNIT_WEIGHTS,
    UNITS,
    WEIGHT_COUNT,
    WEIGHT_SET,
    WEIGHTS,
)
from .profiles import channels_of
from .shorts import dot, shorts_of
from .terms import BLACK, LOOKS_FOUL, MAX_EVALUATION, NO_SCORE, SCORE_SCALE, WHITE, WIDTH

_MAX_MOVE_WEIGHT = 2047


def start_network(mem: list[int]) -> None:
    """Add up a position that has just been loaded, and evaluate it."""
    shorts = shorts_of(mem)
    size = mem[SIZE]
    biases = WEIGHTS + mem[WEIGHT_SET] * WEIGHT_COUNT + LINE_BIASES
    for channel in range(CHANNELS):
        shorts[NETWORK_FRAMES + BOARD_SUMS + channel] = 0
    for line in range(_line_count(mem)):
        for channel in range(LINE_CHANNELS):
            place = LINE_SUMS + line * LINE_CHANNELS + channel
            shorts[NETWORK_FRAMES + place] = -shorts[biases + channel]
    for row in range(size):
        for col in range(size):
            cell = row * WIDTH + col
            mem[SUMS_AT + 4 * cell] = row * LINE_CHANNELS
            mem[SUMS_AT + 4 * cell + 1] = (size + col) * LINE_CHANNELS
            mem[SUMS_AT + 4 * cell + 2] = (3 * size - 1 + row - col) * LINE_CHANNELS
            mem[SUMS_AT + 4 * cell + 3] = (4 * size - 1 + row + col) * LINE_CHANNELS
            _change_cell(mem, NETWORK_FRAMES, cell, channels_of(0), channels_of(0))
    mem[FRAMES + FRAME_SCORE] = _score(mem, NETWORK_FRAMES)


def evaluate(mem: list[int]) -> int:
    """The score of the side to move."""
    known = FRAMES + mem[HEIGHT] * FRAME_SIZE + FRAME_SCORE
    if mem[known] == NO_SCORE:
        frame = NETWORK_FRAMES + mem[HEIGHT] * NETWORK_FRAME_SIZE
        _catch_up(mem, frame)
        score = _score(mem, frame)
        mem[known] = score
    return mem[known]


def prepare_priors(mem: list[int]) -> None:
    """Call before `network_prior`, in a position that has been evaluated."""
    shorts = shorts_of(mem)
    frame = NETWORK_FRAMES + mem[HEIGHT] * NETWORK_FRAME_SIZE
    for place in range(MOVE_INPUTS):
        weight = _output(mem, frame, place) >> 2
        shorts[MOVE_WEIGHTS + place] = max(-_MAX_MOVE_WEIGHT, min(weight, _MAX_MOVE_WEIGHT))


def network_prior(mem: list[int], cell: int) -> int:
    """What the network adds to a move's prior."""
    shorts = shorts_of(mem)
    black = channels_of(profile_at(mem, BLACK, cell))
    white = channels_of(profile_at(mem, WHITE, cell))
    lines = NETWORK_FRAMES + mem[HEIGHT] * NETWORK_FRAME_SIZE + LINE_SUMS
    across = lines + mem[SUMS_AT + 4 * cell]
    down = lines + mem[SUMS_AT + 4 * cell + 1]
    falling = lines + mem[SUMS_AT + 4 * cell + 2]
    rising = lines + mem[SUMS_AT + 4 * cell + 3]
    # omp simd
    for channel in range(CHANNELS):
        floor = shorts[white + channel]
        shorts[INPUT_VALUES + channel] = max(shorts[black + channel], floor) - floor
    # omp simd
    for channel in range(LINE_CHANNELS):
        shorts[INPUT_VALUES + CHANNELS + channel] = _quarters(
            shorts, across + channel, down + channel, falling + channel, rising + channel
        )
    return dot(mem, INPUT_VALUES, MOVE_WEIGHTS, MOVE_INPUTS) >> 9


def _line_count(mem: list[int]) -> int:
    """Rounded up to a multiple of four."""
    return (6 * mem[SIZE] + 1) & ~3


def _quarters(shorts: list[int], first: int, second: int, third: int, fourth: int) -> int:
    """The mean of four lines' sums, each cut off at 0."""
    return (
        (max(shorts[first], 0) >> 2)
        + (max(shorts[second], 0) >> 2)
        + (max(shorts[third], 0) >> 2)
        + (max(shorts[fourth], 0) >> 2)
    )


def _catch_up(mem: list[int], frame: int) -> None:
    shorts = shorts_of(mem)
    height = mem[HEIGHT] - 1
    while mem[FRAMES + height * FRAME_SIZE + FRAME_SCORE] == NO_SCORE:
        height -= 1
    earlier = NETWORK_FRAMES + height * NETWORK_FRAME_SIZE
    # omp simd
    for place in range(BOARD_SUMS, LINE_SUMS + _line_count(mem) * LINE_CHANNELS):
        shorts[frame + place] = shorts[earlier + place]
    stamp = (mem[STAMP] + 1) & 0xFFFFFFF
    mem[STAMP] = stamp
    entry = mem[FRAMES + height * FRAME_SIZE + FRAME_JOURNAL_END]
    while entry < mem[JOURNAL_END]:
        cell = mem[entry]
        if mem[CAUGHT_UP + cell] != stamp:  # a cell's first entry has what it was then
            mem[CAUGHT_UP + cell] = stamp
            _change_cell(mem, frame, cell, channels_of(mem[entry + 3]), channels_of(mem[entry + 4]))
        entry += ENTRY_SIZE


def _change_cell(mem: list[int], frame: int, cell: int, old_black: int, old_white: int) -> None:
    shorts = shorts_of(mem)
    black = channels_of(profile_at(mem, BLACK, cell))
    white = channels_of(profile_at(mem, WHITE, cell))
    across = frame + LINE_SUMS + mem[SUMS_AT + 4 * cell]
    down = frame + LINE_SUMS + mem[SUMS_AT + 4 * cell + 1]
    falling = frame + LINE_SUMS + mem[SUMS_AT + 4 * cell + 2]
    rising = frame + LINE_SUMS + mem[SUMS_AT + 4 * cell + 3]
    # omp simd
    for channel in range(LINE_CHANNELS):
        floor = shorts[white + channel]
        old_floor = shorts[old_white + channel]
        change = max(shorts[black + channel], floor) - max(shorts[old_black + channel], old_floor)
        change += old_floor - floor
        shorts[frame + BOARD_SUMS + channel] += change
        shorts[across + channel] += change
        shorts[down + channel] += change
        shorts[falling + channel] += change
        shorts[rising + channel] += change
    # omp simd
    for channel in range(LINE_CHANNELS, CHANNELS):
        floor = shorts[white + channel]
        old_floor = shorts[old_white + channel]
        change = max(shorts[black + channel], floor) - max(shorts[old_black + channel], old_floor)
        change += old_floor - floor
        shorts[frame + BOARD_SUMS + channel] += change


def _score(mem: list[int], frame: int) -> int:
    shorts = shorts_of(mem)
    _gather_inputs(mem, frame)
    weights = WEIGHTS + mem[WEIGHT_SET + mem[SIDE]] * WEIGHT_COUNT
    for unit in range(UNITS):
        total = dot(mem, INPUT_VALUES, weights + UNIT_WEIGHTS + unit * INPUTS, INPUTS)
        value = ((total >> 7) + shorts[weights + UNIT_BIASES + unit]) >> 3
        shorts[frame + UNIT_VALUES + unit] = max(0, min(value, MAX_VALUE))
    score = (_output(mem, frame, MOVE_INPUTS) >> 4) * SCORE_SCALE >> 6
    return max(-MAX_EVALUATION, min(score, MAX_EVALUATION))


def _gather_inputs(mem: list[int], frame: int) -> None:
    """A sum may pass 16 bits on its way. The mask makes Python's wrap round as a short does."""
    shorts = shorts_of(mem)
    for channel in range(LINE_CHANNELS):
        shorts[LINE_TOTALS + channel] = 0
    for line in range(_line_count(mem) >> 2):
        sums = frame + LINE_SUMS + 4 * line * LINE_CHANNELS
        # omp simd
        for channel in range(LINE_CHANNELS):
            at = sums + channel
            shorts[LINE_TOTALS + channel] += _quarters(
                shorts, at, at + LINE_CHANNELS, at + 2 * LINE_CHANNELS, at + 3 * LINE_CHANNELS
            )
    # omp simd
    for channel in range(CHANNELS):
        shorts[INPUT_VALUES + channel] = (shorts[frame + BOARD_SUMS + channel] & 0xFFFF) >> 3
    # omp simd
    for channel in range(LINE_CHANNELS):
        shorts[INPUT_VALUES + CHANNELS + channel] = (shorts[LINE_TOTALS + channel] & 0xFFFF) >> 3
    for kind in range(COUNTED_KINDS):
        for turn in range(2):
            count = min(count_of(mem, mem[SIDE] ^ turn, LOOKS_FOUL + kind), MAX_COUNT)
            shorts[INPUT_VALUES + MOVE_INPUTS + 2 * kind + turn] = 64 * count


def _output(mem: list[int], frame: int, number: int) -> int:
    """In 1,024ths."""
    weights = WEIGHTS + mem[WEIGHT_SET + mem[SIDE]] * WEIGHT_COUNT
    total = dot(mem, frame + UNIT_VALUES, weights + OUTPUT_WEIGHTS + number * UNITS, UNITS)
    return (total >> 7) + shorts_of(mem)[weights + OUTPUT_BIASES + number]
