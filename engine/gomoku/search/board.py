"""The board, with every empty cell's shapes and the running counts kept up to date."""

from .layout import (
    BLOCKED,
    CHECK_KEY,
    CODE_COUNT,
    CODES,
    FOURS,
    FRAME_JOURNAL_END,
    FRAME_LENGTHS,
    FRAME_MOVE,
    FRAME_SIZE,
    FRAME_TOTALS,
    FRAMES,
    HEIGHT,
    INDEX_KEY,
    JOURNAL,
    JOURNAL_END,
    KEYS,
    LINE_COUNT,
    LINE_OF,
    LIST_SIZE,
    LOWEST_BIT,
    OWN,
    PLACE_OF,
    PROFILE_AT,
    PROFILE_INDEX,
    PROFILE_KIND,
    PROFILE_TOTALS,
    REACH,
    ROWS,
    RULE,
    SHAPE_TABLE,
    SHAPE_TABLE_SIZE,
    SHAPES,
    SIDE,
    SIZE,
    SPAN,
    STEP,
    STONES,
    TERNARY,
    TOTAL_COUNT,
    TOTALS,
    WEIGHT_SET,
)
from .profiles import count_place, count_shift, profile_of
from .shapes import MIDDLE, WHOLE_WINDOW, WITHIN_FOUR, shape_of
from .terms import (
    CELLS,
    EMPTY,
    FREESTYLE,
    MAKES_FOUR,
    NO_MOVE,
    RENJU,
    WALL,
    WHITE,
    WIDTH,
)

_ALL_BLOCKED = (1 << (WIDTH + 2 * MIDDLE)) - 1


def kind_at(mem: list[int], colour: int, cell: int) -> int:
    """What a stone of `colour` would make on `cell`; an occupied cell is quiet."""
    return mem[mem[PROFILE_AT + colour * CELLS + cell] + PROFILE_KIND]


def count_of(mem: list[int], colour: int, kind: int) -> int:
    """How many cells are of this kind for `colour`."""
    return (mem[TOTALS + colour * TOTAL_COUNT + count_place(kind)] >> count_shift(kind)) & 1023


def earlier_move(mem: list[int], back: int) -> int:
    """The last move (1) or the one before (2); `NO_MOVE` if the position was loaded since."""
    return mem[FRAMES + (mem[HEIGHT] - back) * FRAME_SIZE + FRAME_MOVE]


def play(mem: list[int], colour: int, cell: int) -> None:
    """Put a stone on an empty cell and pass the turn."""
    frame = FRAMES + mem[HEIGHT] * FRAME_SIZE
    mem[HEIGHT] += 1
    mem[frame + FRAME_MOVE] = cell
    mem[frame + FRAME_JOURNAL_END] = mem[JOURNAL_END]
    mem[frame + FRAME_LENGTHS] = mem[FOURS]
    mem[frame + FRAME_LENGTHS + 1] = mem[FOURS + LIST_SIZE]
    # omp simd
    for total in range(2 * TOTAL_COUNT):
        mem[frame + FRAME_TOTALS + total] = mem[TOTALS + total]
    mem[STONES + cell] = colour
    mem[SIDE] ^= 1
    _toggle(mem, colour, cell)
    for viewer in range(2):
        _recode(mem, viewer, cell, 0)
        _refresh_lines(mem, viewer, cell)


def take_back(mem: list[int]) -> None:
    """Undo the last `play`."""
    mem[HEIGHT] -= 1
    frame = FRAMES + mem[HEIGHT] * FRAME_SIZE
    cell = mem[frame + FRAME_MOVE]
    _toggle(mem, mem[STONES + cell], cell)
    mem[STONES + cell] = EMPTY
    mem[SIDE] ^= 1
    mem[FOURS] = mem[frame + FRAME_LENGTHS]
    mem[FOURS + LIST_SIZE] = mem[frame + FRAME_LENGTHS + 1]
    # omp simd
    for total in range(2 * TOTAL_COUNT):
        mem[TOTALS + total] = mem[frame + FRAME_TOTALS + total]
    entry = mem[frame + FRAME_JOURNAL_END]
    end = mem[JOURNAL_END]
    mem[JOURNAL_END] = entry
    while entry < end:
        slot = mem[entry]
        mem[CODES + slot] = mem[entry + 1]
        mem[PROFILE_AT + slot] = mem[entry + 2]
        entry += 3


def _toggle(mem: list[int], colour: int, cell: int) -> None:
    """Add a stone to the lines and the hash, or take it out."""
    mem[INDEX_KEY] ^= mem[KEYS + 2 * (colour * CELLS + cell)]
    mem[CHECK_KEY] ^= mem[KEYS + 2 * (colour * CELLS + cell) + 1]
    for direction in range(4):
        line = mem[LINE_OF + 4 * cell + direction]
        bit = 1 << (mem[PLACE_OF + 4 * cell + direction] + MIDDLE)
        mem[OWN + colour * LINE_COUNT + line] ^= bit
        mem[BLOCKED + (1 - colour) * LINE_COUNT + line] ^= bit


def _refresh_lines(mem: list[int], colour: int, cell: int) -> None:
    """Update the empty cells whose shapes a stone on `cell` may have changed."""
    table = mem[SHAPE_TABLE + colour]
    span = mem[SPAN + colour]
    for direction in range(4):
        line = colour * LINE_COUNT + mem[LINE_OF + 4 * cell + direction]
        place = mem[PLACE_OF + 4 * cell + direction]
        own = mem[OWN + line]
        blocked = mem[BLOCKED + line]
        step = mem[STEP + direction]
        shift = 4 * direction
        waiting = mem[REACH + ((blocked >> place) & span)] & ~(own >> place) & span
        while waiting != 0:
            offset = mem[LOWEST_BIT + waiting] - MIDDLE
            waiting &= waiting - 1
            own_window = (own >> (place + offset)) & span
            blocked_window = (blocked >> (place + offset)) & span
            # `shape_of`, spelled out for the cached shapes: this is the hottest loop.
            shape = mem[table + mem[TERNARY + own_window] + 2 * mem[TERNARY + blocked_window]] - 1
            if shape < 0:
                shape = shape_of(mem, table, own_window, blocked_window)
            neighbour = cell + offset * step
            code = mem[CODES + colour * CELLS + neighbour]
            change = ((code >> shift) & 15) ^ shape
            if change != 0:
                _recode(mem, colour, neighbour, code ^ (change << shift))


def _recode(mem: list[int], colour: int, cell: int, code: int) -> None:
    slot = colour * CELLS + cell
    old = mem[PROFILE_AT + slot]
    fresh = mem[PROFILE_INDEX + mem[WEIGHT_SET + colour] * CODE_COUNT + code]
    if fresh == 0:
        fresh = profile_of(mem, mem[WEIGHT_SET + colour], code)
    entry = mem[JOURNAL_END]
    mem[JOURNAL_END] = entry + 3
    mem[entry] = slot
    mem[entry + 1] = mem[CODES + slot]
    mem[entry + 2] = old
    mem[CODES + slot] = code
    mem[PROFILE_AT + slot] = fresh
    totals = TOTALS + colour * TOTAL_COUNT
    # omp simd
    for total in range(TOTAL_COUNT):
        mem[totals + total] += (
            mem[fresh + PROFILE_TOTALS + total] - mem[old + PROFILE_TOTALS + total]
        )
    if mem[fresh + PROFILE_KIND] >= MAKES_FOUR:
        _append_once(mem, FOURS + colour * LIST_SIZE, cell)


def _append_once(mem: list[int], cells: int, cell: int) -> None:
    """Add a cell to a list, once. A place left over from an undone move does not count."""
    place = mem[cells + 1 + CELLS + cell]
    length = mem[cells]
    if place >= length or mem[cells + 1 + place] != cell:
        mem[cells + 1 + length] = cell
        mem[cells + 1 + CELLS + cell] = length
        mem[cells] = length + 1


def load(mem: list[int], size: int, rule: int, side: int) -> None:
    """Build everything from the stones in `ROWS`."""
    mem[SIZE] = size
    mem[RULE] = rule
    mem[SIDE] = side
    mem[HEIGHT] = 0
    mem[FRAMES - FRAME_SIZE + FRAME_MOVE] = NO_MOVE
    mem[FRAMES - 2 * FRAME_SIZE + FRAME_MOVE] = NO_MOVE
    # No stone is ever on NO_MOVE or the cells just below, so their keys can stand for the rest.
    mem[INDEX_KEY] = 0
    mem[CHECK_KEY] = mem[KEYS + 2 * (NO_MOVE - 1) - 3 * size - rule]
    for cell in range(CELLS):
        mem[STONES + cell] = WALL
    for colour in range(2):
        _clear(mem, colour)
    for row in range(size):
        for col in range(size):
            _lay(mem, row, col)
    for row in range(size):
        for cell in range(row * WIDTH, row * WIDTH + size):
            if mem[STONES + cell] == EMPTY:
                _classify_cell(mem, cell)
    mem[JOURNAL_END] = JOURNAL


def _clear(mem: list[int], colour: int) -> None:
    rule = mem[RULE]
    mem[WEIGHT_SET + colour] = 1 + colour if rule == RENJU else 0
    if rule == RENJU and colour == WHITE:
        rule = FREESTYLE
    mem[SHAPE_TABLE + colour] = SHAPES + rule * SHAPE_TABLE_SIZE
    mem[SPAN + colour] = WITHIN_FOUR if rule == FREESTYLE else WHOLE_WINDOW
    for line in range(colour * LINE_COUNT, (colour + 1) * LINE_COUNT):
        mem[OWN + line] = 0
        mem[BLOCKED + line] = _ALL_BLOCKED
    for total in range(TOTAL_COUNT):
        mem[TOTALS + colour * TOTAL_COUNT + total] = 0
    mem[FOURS + colour * LIST_SIZE] = 0
    blank = profile_of(mem, mem[WEIGHT_SET + colour], 0)
    for slot in range(colour * CELLS, (colour + 1) * CELLS):
        mem[CODES + slot] = 0
        mem[PROFILE_AT + slot] = blank


def _lay(mem: list[int], row: int, col: int) -> None:
    cell = row * WIDTH + col
    mem[STONES + cell] = EMPTY
    for direction in range(4):
        line = mem[LINE_OF + 4 * cell + direction]
        bit = 1 << (mem[PLACE_OF + 4 * cell + direction] + MIDDLE)
        mem[BLOCKED + line] ^= bit
        mem[BLOCKED + LINE_COUNT + line] ^= bit
    for colour in range(2):
        if (mem[ROWS + colour * WIDTH + row] >> col) & 1 == 1:
            mem[STONES + cell] = colour
            _toggle(mem, colour, cell)


def _classify_cell(mem: list[int], cell: int) -> None:
    mem[JOURNAL_END] = JOURNAL
    for colour in range(2):
        span = mem[SPAN + colour]
        code = 0
        for direction in range(4):
            line = colour * LINE_COUNT + mem[LINE_OF + 4 * cell + direction]
            place = mem[PLACE_OF + 4 * cell + direction]
            own = (mem[OWN + line] >> place) & span
            blocked = (mem[BLOCKED + line] >> place) & span
            code |= shape_of(mem, mem[SHAPE_TABLE + colour], own, blocked) << (4 * direction)
        _recode(mem, colour, cell, code)
