"""The board, with every empty cell's shapes and the running counts kept up to date."""

from .layout import (
    BLOCKED,
    CHECK_KEY,
    CODE_COUNT,
    CODES,
    COUNTS,
    COUNTS_SIZE,
    ENTRY_SIZE,
    FOURS,
    FRAME_COUNTS,
    FRAME_JOURNAL_END,
    FRAME_LENGTHS,
    FRAME_MOVE,
    FRAME_SCORE,
    FRAME_SIZE,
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
    PROFILE_INDEX,
    PROFILES,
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
    WEIGHT_SET,
)
from .profiles import IS_THREAT, kind_in, profile_of
from .shapes import MIDDLE, WHOLE_WINDOW, WITHIN_FOUR, shape_of
from .terms import (
    BLACK,
    CELLS,
    EMPTY,
    FREESTYLE,
    KIND_COUNT,
    MAKES_FOUR,
    NO_MOVE,
    NO_SCORE,
    RENJU,
    WALL,
    WHITE,
    WIDTH,
)

_ALL_BLOCKED = (1 << (WIDTH + 2 * MIDDLE)) - 1


def code_at(mem: list[int], colour: int, cell: int) -> int:
    return mem[CODES + 4 * cell + colour]


def profile_at(mem: list[int], colour: int, cell: int) -> int:
    return mem[PROFILES + 4 * cell + colour]


def kind_at(mem: list[int], colour: int, cell: int) -> int:
    """What a stone of `colour` would make on `cell`; an occupied cell is quiet."""
    return kind_in(profile_at(mem, colour, cell))


def count_of(mem: list[int], colour: int, kind: int) -> int:
    """How many cells are of this kind for `colour`. Only threats are counted."""
    return mem[COUNTS + 16 * colour + kind]


def earlier_move(mem: list[int], back: int) -> int:
    """The last move (1) or the one before (2); `NO_MOVE` if the position was loaded since."""
    return mem[FRAMES + (mem[HEIGHT] - back) * FRAME_SIZE + FRAME_MOVE]


def play(mem: list[int], colour: int, cell: int) -> None:
    """Put a stone on an empty cell and pass the turn."""
    frame = FRAMES + mem[HEIGHT] * FRAME_SIZE
    mem[HEIGHT] += 1
    mem[frame + FRAME_MOVE] = cell
    mem[frame + FRAME_SIZE + FRAME_SCORE] = NO_SCORE
    mem[frame + FRAME_JOURNAL_END] = mem[JOURNAL_END]
    mem[frame + FRAME_LENGTHS] = mem[FOURS]
    mem[frame + FRAME_LENGTHS + 1] = mem[FOURS + LIST_SIZE]
    # omp simd
    for count in range(COUNTS_SIZE):
        mem[frame + FRAME_COUNTS + count] = mem[COUNTS + count]
    mem[STONES + cell] = colour
    mem[SIDE] ^= 1
    _toggle(mem, colour, cell)
    _recode(mem, mem[JOURNAL_END], cell, 0, 0)
    end = _refresh_lines(mem, cell, mem[JOURNAL_END] + ENTRY_SIZE)
    mem[JOURNAL_END] = end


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
    for count in range(COUNTS_SIZE):
        mem[COUNTS + count] = mem[frame + FRAME_COUNTS + count]
    entry = mem[frame + FRAME_JOURNAL_END]
    end = mem[JOURNAL_END]
    mem[JOURNAL_END] = entry
    while entry < end:
        _copy_four(mem, entry + 1, CODES + 4 * mem[entry])
        entry += ENTRY_SIZE


def _copy_four(mem: list[int], source: int, target: int) -> None:
    """All are read before any is written, which lets the compiler move them as one."""
    first = mem[source]
    second = mem[source + 1]
    third = mem[source + 2]
    fourth = mem[source + 3]
    mem[target] = first
    mem[target + 1] = second
    mem[target + 2] = third
    mem[target + 3] = fourth


def _toggle(mem: list[int], colour: int, cell: int) -> None:
    """Add a stone to the lines and the hash, or take it out."""
    mem[INDEX_KEY] ^= mem[KEYS + 2 * (colour * CELLS + cell)]
    mem[CHECK_KEY] ^= mem[KEYS + 2 * (colour * CELLS + cell) + 1]
    for direction in range(4):
        line = mem[LINE_OF + 4 * cell + direction]
        bit = 1 << (mem[PLACE_OF + 4 * cell + direction] + MIDDLE)
        mem[OWN + colour * LINE_COUNT + line] ^= bit
        mem[BLOCKED + (1 - colour) * LINE_COUNT + line] ^= bit


def _refresh_lines(mem: list[int], cell: int, entry: int) -> int:
    """Update the empty cells that a stone on `cell` reaches. Returns where the journal ends."""
    span = mem[SPAN]
    for direction in range(4):
        line = mem[LINE_OF + 4 * cell + direction]
        place = mem[PLACE_OF + 4 * cell + direction]
        black = mem[OWN + line]
        white = mem[OWN + LINE_COUNT + line]
        edge = mem[BLOCKED + line] ^ white
        step = mem[STEP + direction]
        shift = 4 * direction
        waiting = mem[REACH + (((white | edge) >> place) & span)]
        waiting |= mem[REACH + (((black | edge) >> place) & span)]
        waiting &= ~((black | white) >> place) & span
        while waiting != 0:
            offset = mem[LOWEST_BIT + waiting] - MIDDLE
            waiting &= waiting - 1
            # `shape_of`, spelled out for the cached shapes: this is the hottest loop.
            blacks = mem[TERNARY + ((black >> (place + offset)) & span)]
            whites = mem[TERNARY + ((white >> (place + offset)) & span)]
            both = blacks + whites + 2 * mem[TERNARY + ((edge >> (place + offset)) & span)]
            for_black = mem[mem[SHAPE_TABLE] + both + whites] - 1
            for_white = mem[mem[SHAPE_TABLE + 1] + both + blacks] - 1
            neighbour = cell + offset * step
            if (for_black | for_white) < 0:
                for_black = _shape_at(mem, BLACK, neighbour, direction)
                for_white = _shape_at(mem, WHITE, neighbour, direction)
            kept = ~(15 << shift)
            for_black = (code_at(mem, BLACK, neighbour) & kept) | (for_black << shift)
            for_white = (code_at(mem, WHITE, neighbour) & kept) | (for_white << shift)
            _recode(mem, entry, neighbour, for_black, for_white)
            entry += ENTRY_SIZE
    return entry


def _recode(mem: list[int], entry: int, cell: int, black_code: int, white_code: int) -> None:
    """Give a cell its codes, and note what it had in this entry of the journal."""
    black = mem[PROFILE_INDEX + mem[WEIGHT_SET] * CODE_COUNT + black_code] - 1
    white = mem[PROFILE_INDEX + mem[WEIGHT_SET + 1] * CODE_COUNT + white_code] - 1
    if (black | white) < 0:
        black = profile_of(mem, mem[WEIGHT_SET], black_code)
        white = profile_of(mem, mem[WEIGHT_SET + 1], white_code)
    flags = black | white | profile_at(mem, BLACK, cell) | profile_at(mem, WHITE, cell)
    if flags & IS_THREAT != 0:
        _recount(mem, BLACK, cell, black)
        _recount(mem, WHITE, cell, white)
    _copy_four(mem, CODES + 4 * cell, entry + 1)
    mem[entry] = cell
    mem[CODES + 4 * cell] = black_code
    mem[CODES + 4 * cell + 1] = white_code
    mem[PROFILES + 4 * cell] = black
    mem[PROFILES + 4 * cell + 1] = white


def _recount(mem: list[int], colour: int, cell: int, profile: int) -> None:
    mem[COUNTS + 16 * colour + kind_at(mem, colour, cell)] -= 1
    mem[COUNTS + 16 * colour + kind_in(profile)] += 1
    if kind_in(profile) >= MAKES_FOUR:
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
    mem[SPAN] = WITHIN_FOUR if rule == FREESTYLE else WHOLE_WINDOW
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
                _recode(mem, JOURNAL, cell, _code_of(mem, BLACK, cell), _code_of(mem, WHITE, cell))
    mem[JOURNAL_END] = JOURNAL


def _clear(mem: list[int], colour: int) -> None:
    rule = mem[RULE]
    mem[WEIGHT_SET + colour] = 2 + colour if rule == RENJU else colour
    if rule == RENJU and colour == WHITE:
        rule = FREESTYLE
    mem[SHAPE_TABLE + colour] = SHAPES + rule * SHAPE_TABLE_SIZE
    for line in range(colour * LINE_COUNT, (colour + 1) * LINE_COUNT):
        mem[OWN + line] = 0
        mem[BLOCKED + line] = _ALL_BLOCKED
    for kind in range(KIND_COUNT):
        mem[COUNTS + 16 * colour + kind] = 0
    mem[FOURS + colour * LIST_SIZE] = 0
    for cell in range(CELLS):
        mem[CODES + 4 * cell + colour] = 0
        mem[PROFILES + 4 * cell + colour] = 0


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


def _code_of(mem: list[int], colour: int, cell: int) -> int:
    code = 0
    for direction in range(4):
        code |= _shape_at(mem, colour, cell, direction) << (4 * direction)
    return code


def _shape_at(mem: list[int], colour: int, cell: int, direction: int) -> int:
    line = colour * LINE_COUNT + mem[LINE_OF + 4 * cell + direction]
    place = mem[PLACE_OF + 4 * cell + direction]
    own = (mem[OWN + line] >> place) & mem[SPAN]
    blocked = (mem[BLOCKED + line] >> place) & mem[SPAN]
    return shape_of(mem, mem[SHAPE_TABLE + colour], own, blocked)
