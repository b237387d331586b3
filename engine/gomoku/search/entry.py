"""Everything the outside may call. The accelerator exports exactly the public functions here."""

from .board import kind_at, load, play, take_back
from .layout import LINE_SIZE, LINES, SALT, SIDE, STOPPED
from .network import start_network
from .progress import allow, extend_line
from .proof import NEVER, attack, defend
from .root import begin, begin_attack_only, leave_out, think
from .shorts import shorts_of
from .tables import fill_tables, next_random
from .terms import MAKES_FIVE, NO_MOVE
from .threats import is_foul


def prepare(mem: list[int]) -> int:
    """Call once, first."""
    fill_tables(mem)
    return 0


def peek(mem: list[int], address: int) -> int:
    """Read a result."""
    return mem[address]


def poke(mem: list[int], address: int, value: int) -> int:
    """Write a row of stones."""
    mem[address] = value
    return 0


def poke_weights(
    mem: list[int], address: int, a: int, b: int, c: int, d: int, e: int, f: int, g: int, h: int
) -> int:
    """Write eight shorts, since a call from the page costs more than the writing."""
    shorts = shorts_of(mem)
    shorts[address] = a
    shorts[address + 1] = b
    shorts[address + 2] = c
    shorts[address + 3] = d
    shorts[address + 4] = e
    shorts[address + 5] = f
    shorts[address + 6] = g
    shorts[address + 7] = h
    return 0


def forget(mem: list[int]) -> int:
    """Empty the transposition table, by changing what its entries must match."""
    mem[SALT] = next_random(mem[SALT])
    return 0


def load_position(mem: list[int], size: int, rule: int, side: int) -> int:
    """Load the stones written to `ROWS`."""
    load(mem, size, rule, side)
    start_network(mem)
    return 0


def kind_of(mem: list[int], colour: int, cell: int) -> int:
    """What a stone would make."""
    return kind_at(mem, colour, cell)


def foul_at(mem: list[int], colour: int, cell: int) -> int:
    """1 if the stone is forbidden, else 0."""
    return 1 if is_foul(mem, colour, cell) else 0


def begin_search(mem: list[int], wanted: int, only: int) -> int:
    """List the root's moves; see `root.begin`."""
    return begin(mem, wanted, only)


def leave_out_move(mem: list[int], move: int) -> int:
    """See `root.leave_out`."""
    return leave_out(mem, move)


def list_attack_only_moves(mem: list[int]) -> int:
    """See `root.begin_attack_only`."""
    return begin_attack_only(mem)


def continue_search(mem: list[int], nodes: int, max_depth: int) -> int:
    """See `root.think`."""
    return think(mem, nodes, max_depth)


def prove(mem: list[int], purpose: int, limit: int, first: int, nodes: int) -> int:
    """Look for a win within `limit` plies, beginning with `first` unless that is `NO_MOVE`.

    Returns its length, leaving its line in `LINES`; 0 if there is none; -1 if the nodes ran out.
    """
    allow(mem, nodes)
    length = NEVER
    if first == NO_MOVE:
        length = attack(mem, purpose, limit, 0)
    elif kind_at(mem, mem[SIDE], first) == MAKES_FIVE:
        mem[LINES + LINE_SIZE] = 0
        extend_line(mem, 0, first)
        length = 1
    elif not is_foul(mem, mem[SIDE], first):
        play(mem, mem[SIDE], first)
        length = 1 + defend(mem, purpose, limit - 1, 1)
        take_back(mem)
        extend_line(mem, 0, first)
    if mem[STOPPED] == 1:
        return -1
    return length if length <= limit else 0
