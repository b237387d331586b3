"""Where the full search ends: forced blocks are played out and a win by fours is looked for."""

from .board import count_of, kind_at, play, take_back
from .layout import FOURS, LINE_OF, LIST_SIZE, PLACE_OF, SIDE
from .network import evaluate
from .progress import visit
from .terms import LOOKS_FOUL, MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_PLUS, MAX_PLY, NO_MOVE
from .threats import find, forced_reply, has_fouls, is_foul, obvious_score


def leaf_score(mem: list[int], beta: int, ply: int) -> int:
    """The score of a position at the end of the search."""
    if not visit(mem, ply):
        return 0
    score = obvious_score(mem, ply)
    if score != 0:
        return score
    side = mem[SIDE]
    if count_of(mem, 1 - side, MAKES_FIVE) > 0 and ply < MAX_PLY - 2:
        play(mem, side, find(mem, 1 - side, MAKES_FIVE))
        score = -leaf_score(mem, 1 - beta, ply + 1)
        take_back(mem)
        return score
    score = evaluate(mem)
    if score >= beta:
        return score
    win = win_by_fours(mem, ply, NO_MOVE)
    return win if win > 0 else score


def win_by_fours(mem: list[int], ply: int, last: int) -> int:
    """The score of a win by fours that each build on the `last`, else 0.

    This is quick rather than complete; `proof` misses none.
    """
    if ply >= MAX_PLY - 4:
        return 0
    side = mem[SIDE]
    traps = has_fouls(mem, 1 - side) and count_of(mem, 1 - side, LOOKS_FOUL) > 0
    cells = FOURS + side * LIST_SIZE
    for place in range(mem[cells], 0, -1):
        cell = mem[cells + place]
        kind = kind_at(mem, side, cell)
        if kind >= MAKES_FOUR_PLUS:
            worth_trying = last == NO_MOVE or _in_line(mem, cell, last)
        else:
            worth_trying = (
                traps
                and kind == MAKES_FOUR
                and kind_at(mem, 1 - side, forced_reply(mem, side, cell)) == LOOKS_FOUL
            )
        if worth_trying:
            score = _follow_four(mem, ply, cell)
            if score > 0:
                return score
    return 0


def _follow_four(mem: list[int], ply: int, cell: int) -> int:
    side = mem[SIDE]
    if ply >= MAX_PLY - 4 or not visit(mem, ply + 1):
        return 0
    play(mem, side, cell)
    score = -obvious_score(mem, ply + 1)
    if score == 0 and visit(mem, ply + 2):
        play(mem, 1 - side, find(mem, side, MAKES_FIVE))
        score = obvious_score(mem, ply + 2)
        if score == 0:
            if count_of(mem, 1 - side, MAKES_FIVE) == 0:
                score = win_by_fours(mem, ply + 2, cell)
            else:
                block = find(mem, 1 - side, MAKES_FIVE)
                if kind_at(mem, side, block) >= MAKES_FOUR and not is_foul(mem, side, block):
                    score = _follow_four(mem, ply + 2, block)
        take_back(mem)
    take_back(mem)
    return max(score, 0)


def _in_line(mem: list[int], one: int, other: int) -> bool:
    for direction in range(4):
        if mem[LINE_OF + 4 * one + direction] == mem[LINE_OF + 4 * other + direction]:
            apart = mem[PLACE_OF + 4 * one + direction] - mem[PLACE_OF + 4 * other + direction]
            return -4 <= apart <= 4
    return False
