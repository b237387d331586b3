"""What every kind of search keeps track of: the nodes it may still visit, and its best line."""

from .layout import LINE_SIZE, LINES, NODE_LIMIT, NODES, STOPPED


def allow(mem: list[int], nodes: int) -> None:
    """Let the search visit so many more nodes."""
    mem[NODE_LIMIT] = mem[NODES] + nodes
    mem[STOPPED] = 0


def visit(mem: list[int], ply: int) -> bool:
    """Count a node. False once there are none left: every score is then meaningless."""
    mem[LINES + ply * LINE_SIZE] = 0
    if mem[NODES] >= mem[NODE_LIMIT]:
        mem[STOPPED] = 1
        return False
    mem[NODES] += 1
    return True


def extend_line(mem: list[int], ply: int, move: int) -> None:
    """Make this ply's line `move`, followed by the next ply's line."""
    write_line(mem, LINES + ply * LINE_SIZE, ply, move)


def write_line(mem: list[int], line: int, ply: int, move: int) -> None:
    """Write `move` and the next ply's line at `line`."""
    rest = LINES + (ply + 1) * LINE_SIZE
    mem[line] = mem[rest] + 1
    mem[line + 1] = move
    for place in range(1, mem[rest] + 1):
        mem[line + 1 + place] = mem[rest + place]
