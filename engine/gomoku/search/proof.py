"""Proofs of a forced win, by fours alone or by fours and threes.

Nothing is pruned on the defender's side: it is given every move that may stop the threat, and every
four of its own. The table only ever says "no win here" or suggests a move, so a hash collision can
miss a win but not invent one. Lengths are in plies, up to and including the five.
"""

from .board import count_of, kind_at, play, take_back
from .layout import LINE_SIZE, LINES, SIDE, SIZE, STONES, STOPPED
from .moves import cell_in, list_defences, list_fours, list_start, pick_next, rate_moves
from .progress import extend_line, visit
from .terms import CELLS, EMPTY, LOOKS_FOUL, MAKES_FIVE, MAKES_FOUR, MAKES_OPEN_FOUR, NO_MOVE, WIDTH
from .threats import find, has_fouls, is_foul
from .transpositions import AT_LEAST, EXACT, FOR_THREATS, move_in, probe, score_in, store

NEVER = 1000  # longer than any win


def attack(mem: list[int], purpose: int, limit: int, ply: int) -> int:
    """The length of the attacker's quickest win if it is within `limit`, with its line.

    Otherwise a number above `limit` that no win is shorter than: `NEVER` if there is none.
    """
    if not visit(mem, ply):
        return NEVER
    side = mem[SIDE]
    if count_of(mem, side, MAKES_FIVE) > 0:
        mem[LINES + (ply + 1) * LINE_SIZE] = 0
        extend_line(mem, ply, find(mem, side, MAKES_FIVE))
        return 1
    if count_of(mem, 1 - side, MAKES_FIVE) > 1:
        return NEVER
    shortest = 3 if count_of(mem, side, MAKES_OPEN_FOUR) > 0 or has_fouls(mem, 1 - side) else 5
    if has_fouls(mem, side):  # two false threes hide an open four from the counts
        shortest = 3
    first = NO_MOVE
    entry = probe(mem, purpose)
    if entry != 0:
        shortest = score_in(mem, entry, 0)
        first = move_in(mem, entry)
    while shortest <= limit:
        length = _try_attacks(mem, purpose, shortest, ply, first)
        if mem[STOPPED] == 1:
            return NEVER
        if length <= shortest:
            store(mem, purpose, mem[LINES + ply * LINE_SIZE + 1], length, EXACT, 0, 0)
            return length
        shortest = length
        store(mem, purpose, NO_MOVE, shortest, AT_LEAST, 0, 0)
    return shortest


def _try_attacks(mem: list[int], purpose: int, limit: int, ply: int, first: int) -> int:
    side = mem[SIDE]
    start = list_start(ply)
    end = _list_attacks(mem, start, purpose)
    rate_moves(mem, start, end)
    for entry in range(start, end):
        if cell_in(mem[entry]) == first:
            mem[entry] += 100000 * CELLS
    shortest = NEVER
    for place in range(start, end):
        move = cell_in(pick_next(mem, place, end))
        if limit < 5 and kind_at(mem, side, move) < MAKES_FOUR:
            shortest = min(shortest, 5)
        elif not is_foul(mem, side, move):
            play(mem, side, move)
            shortest = min(shortest, 1 + defend(mem, purpose, limit - 1, ply + 1))
            take_back(mem)
            if shortest <= limit:
                extend_line(mem, ply, move)
                break
    return shortest


def _list_attacks(mem: list[int], start: int, purpose: int) -> int:
    side = mem[SIDE]
    if count_of(mem, 1 - side, MAKES_FIVE) > 0:
        mem[start] = find(mem, 1 - side, MAKES_FIVE)
        return start + 1
    end = list_fours(mem, start)
    if purpose == FOR_THREATS:
        for cell in range(mem[SIZE] * WIDTH):
            if LOOKS_FOUL <= kind_at(mem, side, cell) < MAKES_FOUR:
                mem[end] = cell
                end += 1
    return end


def defend(mem: list[int], purpose: int, limit: int, ply: int) -> int:
    """As `attack`, with the defender to move and holding out as long as it can."""
    side = mem[SIDE]
    if not visit(mem, ply) or count_of(mem, side, MAKES_FIVE) > 0:
        return NEVER
    start = list_start(ply)
    end = start + 1
    if count_of(mem, 1 - side, MAKES_FIVE) > 0:
        mem[start] = find(mem, 1 - side, MAKES_FIVE)
    elif purpose == FOR_THREATS and count_of(mem, 1 - side, MAKES_OPEN_FOUR) > 0:
        if limit < 4:
            return 4
        end = list_fours(mem, list_defences(mem, start))
    else:
        return NEVER
    rate_moves(mem, start, end)
    longest = 0
    for place in range(start, end):
        move = cell_in(pick_next(mem, place, end))
        if longest <= limit and not is_foul(mem, side, move):
            longest = _try_defence(mem, purpose, limit, ply, move, longest)
    if longest == 0:  # nothing helps, but the line needs a move
        move = _any_move(mem)
        longest = NEVER if move == NO_MOVE else _try_defence(mem, purpose, limit, ply, move, 0)
    return longest


def _try_defence(
    mem: list[int], purpose: int, limit: int, ply: int, move: int, longest: int
) -> int:
    play(mem, mem[SIDE], move)
    length = min(1 + attack(mem, purpose, limit - 1, ply + 1), NEVER)
    take_back(mem)
    if longest < length <= limit:
        extend_line(mem, ply, move)
    return max(longest, length)


def _any_move(mem: list[int]) -> int:
    """The legal cell nearest the worst threat, or `NO_MOVE`."""
    side = mem[SIDE]
    threat = find(mem, 1 - side, MAKES_FIVE)
    if threat == NO_MOVE:
        threat = find(mem, 1 - side, MAKES_OPEN_FOUR)
    if not is_foul(mem, side, threat):
        return threat
    nearest = NO_MOVE
    least = 2 * WIDTH
    for cell in range(mem[SIZE] * WIDTH):
        distance = abs(cell // WIDTH - threat // WIDTH) + abs(cell % WIDTH - threat % WIDTH)
        if distance < least and mem[STONES + cell] == EMPTY and not is_foul(mem, side, cell):
            nearest = cell
            least = distance
    return nearest
