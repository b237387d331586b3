"""The transposition table. An entry is two numbers: check and bound; score, depth and move."""

from .layout import CHECK_KEY, INDEX_KEY, KEYS, SALT, SIDE, TABLE, TABLE_ENTRIES
from .terms import CELLS, DECIDED, NO_MOVE

AT_LEAST = 1
AT_MOST = 2
EXACT = 3

# What an entry is about. Entries made for one purpose are never found for another.
FOR_SEARCH = 0
FOR_FOURS = 1
FOR_THREATS = 2

_SCORE_OFFSET = 8192


def _address(mem: list[int]) -> int:
    return TABLE + 2 * (mem[INDEX_KEY] & (TABLE_ENTRIES - 1))


def _check(mem: list[int], purpose: int) -> int:
    tag = mem[KEYS + 4 * CELLS - 1 - 2 * purpose - mem[SIDE]]  # the key of no real stone
    return (mem[CHECK_KEY] ^ mem[SALT] ^ tag) >> 2


def probe(mem: list[int], purpose: int) -> int:
    """Where this position's entry is, or 0. The next `store` may overwrite it."""
    entry = _address(mem)
    return entry if mem[entry] >> 2 == _check(mem, purpose) else 0


def bound_in(mem: list[int], entry: int) -> int:
    """`AT_LEAST`, `AT_MOST` or `EXACT`."""
    return mem[entry] & 3


def move_in(mem: list[int], entry: int) -> int:
    """The best move found, or `NO_MOVE`."""
    return mem[entry + 1] & 511


def depth_in(mem: list[int], entry: int) -> int:
    """The depth searched, rounded up to the last sixteenth of its quarter of a move."""
    return ((mem[entry + 1] >> 9) & 255) * 4 + 3


def score_in(mem: list[int], entry: int, ply: int) -> int:
    """The score, with the distance to a five counted from the root again."""
    return _shifted((mem[entry + 1] >> 17) - _SCORE_OFFSET, -ply)


def _shifted(score: int, plies: int) -> int:
    if score > DECIDED:
        return score + plies
    return score - plies if score < -DECIDED else score


def store(
    mem: list[int], purpose: int, move: int, score: int, bound: int, depth: int, ply: int
) -> None:
    """Keep a result, unless a much deeper one of the same position is there."""
    entry = _address(mem)
    check = _check(mem, purpose)
    if mem[entry] >> 2 == check:
        if bound != EXACT and depth + 40 < depth_in(mem, entry) and abs(score) < DECIDED:
            return
        if move == NO_MOVE:
            move = move_in(mem, entry)
    mem[entry] = (check << 2) | bound
    packed_score = _shifted(score, ply) + _SCORE_OFFSET
    mem[entry + 1] = (packed_score << 17) | (min(max(depth, 0) >> 2, 255) << 9) | move
