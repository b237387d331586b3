"""Move generation, narrowed by the threats on the board, and move ordering.

Each ply has a list in `MOVES`. An entry has a cell in its low bits and sorts by the prior above.
"""

from .board import code_at, count_of, earlier_move, kind_at, profile_at
from .layout import (
    BOTH_KINDS,
    CONTEXT_WEIGHTS,
    COUNTERMOVES,
    FOURS,
    HISTORY,
    LIST_SIZE,
    MARKS,
    MOVES,
    NEAR_OURS,
    NEAR_THEIRS,
    OFFSET_CLASS,
    OFFSET_CLASSES,
    SIDE,
    SIZE,
    SPREAD,
    STAMP,
    STEP,
    STONES,
    WEIGHT_COUNT,
    WEIGHT_SET,
    WEIGHTS,
)
from .margins import COUNTERMOVE_BONUS, HISTORY_SHIFT
from .network import network_prior, prepare_priors
from .profiles import kind_in, priors_of, shape_in
from .shorts import shorts_of
from .terms import (
    CELLS,
    CLOSED_FOUR,
    EMPTY,
    KIND_COUNT,
    MAKES_CLOSED_THREE,
    MAKES_FOUR,
    MAKES_OPEN_FOUR,
    NO_MOVE,
    OPEN_THREE,
    QUIET,
    WIDTH,
)
from .threats import five_point, forced_reply, has_fouls, winning_four_three

_MAX_HISTORY = 8192


def list_start(ply: int) -> int:
    """Where a ply's list begins."""
    return MOVES + ply * CELLS


def cell_in(entry: int) -> int:
    """An entry's cell."""
    return entry & (CELLS - 1)


def move_prior_in(entry: int) -> int:
    """An entry's move prior."""
    return entry >> 9


def list_moves(mem: list[int], start: int) -> int:
    """List the moves of a side that faces no four; return where the list ends."""
    other = 1 - mem[SIDE]
    if count_of(mem, other, MAKES_OPEN_FOUR) > 0:
        return list_fours(mem, list_defences(mem, start))
    four_three = NO_MOVE if has_fouls(mem, other) else winning_four_three(mem, other)
    if four_three != NO_MOVE:
        return _list_against_four_three(mem, start, four_three)
    return list_candidates(mem, start)


def list_candidates(mem: list[int], start: int) -> int:
    """List the cells where either side would make at least an open two or a closed three."""
    end = start
    for row in range(mem[SIZE]):
        for cell in range(row * WIDTH, row * WIDTH + mem[SIZE]):
            mem[end] = cell
            end += 1 if kind_at(mem, 0, cell) + kind_at(mem, 1, cell) != QUIET else 0
    return end


def list_fours(mem: list[int], start: int) -> int:
    """List the moves that make a four."""
    side = mem[SIDE]
    cells = FOURS + side * LIST_SIZE
    end = start
    for place in range(1, mem[cells] + 1):
        if kind_at(mem, side, mem[cells + place]) >= MAKES_FOUR:
            mem[end] = mem[cells + place]
            end += 1
    return end


def list_defences(mem: list[int], start: int) -> int:
    """List every move, fours aside, that may stop all the open fours the other side threatens.

    An open four is stopped only on its own cell or on a point where it would become five.
    """
    side = mem[SIDE]
    cells = FOURS + (1 - side) * LIST_SIZE
    end = start
    first = True
    for place in range(1, mem[cells] + 1):
        if kind_at(mem, 1 - side, mem[cells + place]) == MAKES_OPEN_FOUR:
            if first:
                end = _list_blocks(mem, start, mem[cells + place])
                first = False
            else:
                end = _keep_shared(mem, start, end, _list_blocks(mem, end, mem[cells + place]))
    kept = start
    for entry in range(start, end):
        if kind_at(mem, side, mem[entry]) < MAKES_FOUR:
            mem[kept] = mem[entry]
            kept += 1
    return kept


def _list_blocks(mem: list[int], start: int, threat: int) -> int:
    other = 1 - mem[SIDE]
    mem[start] = threat
    end = start + 1
    for direction in range(4):
        if shape_in(code_at(mem, other, threat), direction) >= CLOSED_FOUR:
            for way in range(2):
                point = five_point(mem, other, threat, direction, 2 * way - 1)
                if point != NO_MOVE:
                    mem[end] = point
                    end += 1
    return end


def _keep_shared(mem: list[int], start: int, middle: int, end: int) -> int:
    """Keep those cells of one list that are also in the list after it."""
    kept = start
    for entry in range(start, middle):
        for second in range(middle, end):
            if mem[entry] == mem[second]:
                mem[kept] = mem[entry]
                kept += 1
                break
    return kept


def _list_against_four_three(mem: list[int], start: int, threat: int) -> int:
    """List the moves that stop the four or the three, or prepare a counter-four."""
    side = mem[SIDE]
    stamp = (mem[STAMP] + 1) & 0xFFFFFFF
    mem[STAMP] = stamp
    reply = forced_reply(mem, 1 - side, threat)
    mem[MARKS + reply] = stamp
    for direction in range(4):
        shape = shape_in(code_at(mem, 1 - side, threat), direction)
        if OPEN_THREE <= shape < CLOSED_FOUR:
            for offset in range(-4, 5):
                cell = threat + offset * mem[STEP + direction]
                if 0 <= cell < CELLS:
                    mem[MARKS + cell] = stamp
    end = start
    for cell in range(mem[SIZE] * WIDTH):
        if kind_at(mem, side, cell) >= MAKES_CLOSED_THREE or (
            mem[MARKS + cell] == stamp and mem[STONES + cell] == EMPTY
        ):
            mem[end] = cell
            end += 1
    return end


def rate_moves(mem: list[int], start: int, end: int) -> None:
    """Give each listed cell the move prior that needs no evaluation."""
    side = mem[SIDE]
    shorts = shorts_of(mem)
    weights = WEIGHTS + mem[WEIGHT_SET + side] * WEIGHT_COUNT + CONTEXT_WEIGHTS
    from_theirs = OFFSET_CLASS - mem[SPREAD + earlier_move(mem, 1)]
    from_ours = OFFSET_CLASS - mem[SPREAD + earlier_move(mem, 2)]
    reply = mem[_countermove_entry(mem)]
    for entry in range(start, end):
        cell = mem[entry]
        spread = mem[SPREAD + cell]
        ours = profile_at(mem, side, cell)
        theirs = profile_at(mem, 1 - side, cell)
        our_kind = kind_in(ours)
        their_kind = kind_in(theirs)
        near_ours = NEAR_OURS + our_kind * OFFSET_CLASSES + mem[from_ours + spread]
        near_theirs = NEAR_THEIRS + their_kind * OFFSET_CLASSES + mem[from_theirs + spread]
        move_prior = (
            mem[priors_of(ours)]
            + mem[priors_of(theirs) + 1]
            + shorts[weights + BOTH_KINDS + our_kind * KIND_COUNT + their_kind]
            + shorts[weights + near_ours]
            + shorts[weights + near_theirs]
            + (COUNTERMOVE_BONUS if cell == reply else 0)
            + (mem[HISTORY + side * CELLS + cell] >> HISTORY_SHIFT)
        )
        mem[entry] = move_prior * CELLS + cell


def refine_priors(mem: list[int], start: int, end: int) -> None:
    """Add the network's view to rated moves, in a position that has been evaluated."""
    prepare_priors(mem)
    for entry in range(start, end):
        more = network_prior(mem, cell_in(mem[entry]))
        mem[entry] += more * CELLS


def pick_next(mem: list[int], start: int, end: int) -> int:
    """Swap the highest entry to `start` and return it: most lists are never read far."""
    best = mem[start]
    found = start
    for entry in range(start + 1, end):
        if mem[entry] > best:
            best = mem[entry]
            found = entry
    mem[found] = mem[start]
    mem[start] = best
    return best


def store_countermove(mem: list[int], cell: int) -> None:
    """Remember that this move refuted the last one."""
    entry = _countermove_entry(mem)
    mem[entry] = cell


def _countermove_entry(mem: list[int]) -> int:
    return COUNTERMOVES + mem[SIDE] * CELLS + earlier_move(mem, 1)


def update_history(mem: list[int], cell: int, bonus: int) -> None:
    """The history heuristic. Old results fade as the total nears its limit."""
    entry = HISTORY + mem[SIDE] * CELLS + cell
    mem[entry] += bonus - mem[entry] * abs(bonus) // _MAX_HISTORY
