"""Reading the board: fouls, forced replies, and results that need no search."""

from .board import code_at, count_of, kind_at, play, profile_at, take_back
from .layout import (
    BLOCKED,
    FOURS,
    LINE_COUNT,
    LINE_OF,
    LIST_SIZE,
    OWN,
    PLACE_OF,
    RULE,
    SHAPE_TABLE,
    SIDE,
    SPAN,
    STEP,
)
from .profiles import risk_in, shape_in
from .shapes import MIDDLE, shape_of
from .terms import (
    BLACK,
    CLOSED_FOUR,
    FAIR,
    FIVE,
    MAKES_DOUBLE_THREE,
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_FOUR_PLUS,
    MAKES_FOUR_THREE,
    MAKES_OPEN_FOUR,
    NO_MOVE,
    OPEN_FOUR,
    OPEN_THREE,
    RENJU,
    SURE_FOUL,
    WIDE_THREE,
    WIN,
)


def is_foul(mem: list[int], colour: int, cell: int) -> bool:
    """Whether Renju forbids this stone."""
    risk = risk_in(profile_at(mem, colour, cell))
    if risk == FAIR:
        return False
    return risk == SURE_FOUL or _true_threes(mem, cell) > 1


def _true_threes(mem: list[int], cell: int) -> int:
    """Count the threes that Black could make a straight four of, with no foul and no five."""
    code = code_at(mem, BLACK, cell)
    count = 0
    play(mem, BLACK, cell)
    for direction in range(4):
        if OPEN_THREE <= shape_in(code, direction) <= WIDE_THREE:
            for way in range(2):
                end = _end_of_run(mem, BLACK, cell, direction, 2 * way - 1)
                if (
                    shape_in(code_at(mem, BLACK, end), direction) == OPEN_FOUR
                    and kind_at(mem, BLACK, end) != MAKES_FIVE
                    and not is_foul(mem, BLACK, end)
                ):
                    count += 1
                    break
    take_back(mem)
    return count


def _end_of_run(mem: list[int], colour: int, cell: int, direction: int, way: int) -> int:
    """The empty cell just past the stones next to `cell`, or `NO_MOVE`."""
    line = colour * LINE_COUNT + mem[LINE_OF + 4 * cell + direction]
    place = mem[PLACE_OF + 4 * cell + direction] + MIDDLE
    offset = way
    while (mem[OWN + line] >> (place + offset)) & 1 == 1:
        offset += way
    if (mem[BLOCKED + line] >> (place + offset)) & 1 == 1:
        return NO_MOVE
    return cell + offset * mem[STEP + direction]


def five_point(mem: list[int], colour: int, cell: int, direction: int, way: int) -> int:
    """Where, on one side, the four that `cell` would make becomes five; or `NO_MOVE`."""
    end = _end_of_run(mem, colour, cell, direction, way)
    if end == NO_MOVE:
        return end
    line = colour * LINE_COUNT + mem[LINE_OF + 4 * cell + direction]
    stone = 1 << (mem[PLACE_OF + 4 * cell + direction] + MIDDLE)
    place = mem[PLACE_OF + 4 * end + direction]
    own = ((mem[OWN + line] | stone) >> place) & mem[SPAN]
    blocked = (mem[BLOCKED + line] >> place) & mem[SPAN]
    return end if shape_of(mem, mem[SHAPE_TABLE + colour], own, blocked) == FIVE else NO_MOVE


def forced_reply(mem: list[int], colour: int, cell: int) -> int:
    """Where the four that `cell` would make has to be blocked."""
    code = code_at(mem, colour, cell)
    direction = 0
    while direction < 3 and not CLOSED_FOUR <= shape_in(code, direction) <= OPEN_FOUR:
        direction += 1
    point = five_point(mem, colour, cell, direction, 1)
    return point if point != NO_MOVE else five_point(mem, colour, cell, direction, -1)


def find(mem: list[int], colour: int, kind: int) -> int:
    """The newest cell of a kind that makes a four or better, or `NO_MOVE`."""
    cells = FOURS + colour * LIST_SIZE
    for place in range(mem[cells], 0, -1):
        if kind_at(mem, colour, mem[cells + place]) == kind:
            return mem[cells + place]
    return NO_MOVE


def winning_four_three(mem: list[int], colour: int) -> int:
    """A four-three that cannot be blocked with a four in return, or `NO_MOVE`."""
    if count_of(mem, colour, MAKES_FOUR_THREE) > 0:
        cells = FOURS + colour * LIST_SIZE
        for place in range(mem[cells], 0, -1):
            cell = mem[cells + place]
            if kind_at(mem, colour, cell) == MAKES_FOUR_THREE:
                reply = forced_reply(mem, colour, cell)
                if kind_at(mem, 1 - colour, reply) < MAKES_FOUR:
                    return cell
    return NO_MOVE


def has_fouls(mem: list[int], colour: int) -> bool:
    """Whether this is Renju's Black, whose threes may be false."""
    return mem[RULE] == RENJU and colour == BLACK


def obvious_score(mem: list[int], ply: int) -> int:
    """The score of a win or loss that the counts alone prove, else 0."""
    side = mem[SIDE]
    other = 1 - side
    score = 0
    if count_of(mem, side, MAKES_FIVE) > 0:
        score = WIN - ply - 1
    elif count_of(mem, other, MAKES_FIVE) > 0:
        if count_of(mem, other, MAKES_FIVE) > 1 or is_foul(mem, side, find(mem, other, MAKES_FIVE)):
            score = ply + 2 - WIN
    elif count_of(mem, side, MAKES_OPEN_FOUR) > 0:
        score = WIN - ply - 3
    elif not has_fouls(mem, side) and (
        winning_four_three(mem, side) != NO_MOVE
        or (count_of(mem, side, MAKES_DOUBLE_THREE) > 0 and _four_count(mem, other) == 0)
    ):
        score = WIN - ply - 5
    return score


def _four_count(mem: list[int], colour: int) -> int:
    return (
        count_of(mem, colour, MAKES_FOUR)
        + count_of(mem, colour, MAKES_FOUR_PLUS)
        + count_of(mem, colour, MAKES_FOUR_THREE)
        + count_of(mem, colour, MAKES_OPEN_FOUR)
    )
