"""Iterative deepening over the root's moves, in slices that can be resumed.

The search has no clock. Its caller grants it nodes, looks at the time, and grants it more; the move
that was cut short is begun again, and the transposition table gives back the work done on it.
"""

from .alphabeta import reduction_for, search
from .board import count_of, kind_at, play, profile_at, take_back
from .layout import (
    COUNTERMOVES,
    DECIDED_AT,
    DEPTH,
    EVALUATIONS,
    EXCLUDED,
    HISTORY,
    LINE_SIZE,
    LINES,
    NODES,
    ROOT_COUNT,
    ROOT_DONE,
    ROOT_LINES,
    ROOT_MEANS,
    ROOT_MOVES,
    ROOT_SCORES,
    SIDE,
    SIZE,
    STONES,
    STOPPED,
    WANTED,
)
from .margins import ASPIRATION
from .moves import (
    cell_in,
    list_candidates,
    list_moves,
    list_start,
    move_prior_in,
    pick_next,
    rate_moves,
    refine_priors,
)
from .network import evaluate
from .profiles import priors_of
from .progress import allow, write_line
from .terms import (
    CELLS,
    DECIDED,
    EMPTY,
    INFINITY,
    MAKES_FIVE,
    MAKES_OPEN_FOUR,
    MAX_PLY,
    NO_MOVE,
    ONE_PLY,
    WIDTH,
    WIN,
)
from .threats import is_foul

_EXTRA_ITERATIONS = 4  # spent on a quicker win, or a slower loss, once the result is known


def begin(mem: list[int], wanted: int, only: int) -> int:
    """Start on the loaded position, to score the best `wanted` moves or the one move `only`.

    Until the first iteration the moves are in order of prior, which stands in for their scores.
    Returns their number: 0 only if the side to move has no legal move.
    """
    for slot in range(2 * CELLS):
        mem[HISTORY + slot] = 0
        mem[COUNTERMOVES + slot] = NO_MOVE
    for ply in range(MAX_PLY):
        mem[EXCLUDED + ply] = NO_MOVE
    mem[NODES] = 0
    mem[DEPTH] = 0
    mem[DECIDED_AT] = 0
    mem[ROOT_DONE] = 0
    mem[WANTED] = wanted
    mem[EVALUATIONS] = evaluate(mem)
    start = list_start(0)
    mem[start] = only
    end = start + 1 if only != NO_MOVE else _list_root(mem, start, wanted)
    rate_moves(mem, start, end)
    refine_priors(mem, start, end)
    _set_root_moves(mem, start, end)
    return mem[ROOT_COUNT]


def begin_attack_only(mem: list[int]) -> int:
    """Order the moves by their attacking prior alone, ignoring the opponent's threats."""
    start = list_start(0)
    end = _legal(mem, start, list_candidates(mem, start))
    for entry in range(start, end):
        profile = profile_at(mem, mem[SIDE], mem[entry])
        mem[entry] += mem[priors_of(profile)] * CELLS
    _set_root_moves(mem, start, end)
    return mem[ROOT_COUNT]


def leave_out(mem: list[int], move: int) -> int:
    """Take a move off the root's list, before the first iteration. Returns how many are left."""
    kept = 0
    for place in range(mem[ROOT_COUNT]):
        if mem[ROOT_MOVES + place] != move:
            mem[ROOT_MOVES + kept] = mem[ROOT_MOVES + place]
            kept += 1
    mem[ROOT_COUNT] = kept
    return kept


def _set_root_moves(mem: list[int], start: int, end: int) -> None:
    mem[ROOT_COUNT] = end - start
    for place in range(start, end):
        entry = pick_next(mem, place, end)
        move = cell_in(entry)
        mem[ROOT_MOVES + place - start] = move
        mem[ROOT_SCORES + move] = move_prior_in(entry)
        mem[ROOT_LINES + move * LINE_SIZE] = 1
        mem[ROOT_LINES + move * LINE_SIZE + 1] = move


def _list_root(mem: list[int], start: int, wanted: int) -> int:
    """The narrowest list that has a legal move in it: even a lost position needs one."""
    side = mem[SIDE]
    end = _list_kind(mem, start, side, MAKES_FIVE)
    if end == start:
        end = _list_kind(mem, start, 1 - side, MAKES_FIVE)
    if end == start and count_of(mem, 1 - side, MAKES_FIVE) == 0:
        if wanted == 1:
            end = _list_kind(mem, start, side, MAKES_OPEN_FOUR)
        if end == start and count_of(mem, 1 - side, MAKES_OPEN_FOUR) > 0:
            end = _legal(mem, start, list_moves(mem, start))
            if end == start:
                end = _list_kind(mem, start, 1 - side, MAKES_OPEN_FOUR)
    if end == start:
        end = _legal(mem, start, _list_nearby(mem, start, 2))
    if end == start:
        end = _legal(mem, start, _list_nearby(mem, start, WIDTH))
    if end == start and mem[STONES + (mem[SIZE] // 2) * (WIDTH + 1)] == EMPTY:
        mem[start] = (mem[SIZE] // 2) * (WIDTH + 1)
        end = _legal(mem, start, start + 1)
    return end


def _list_kind(mem: list[int], start: int, colour: int, kind: int) -> int:
    end = start
    if count_of(mem, colour, kind) > 0:
        for cell in range(mem[SIZE] * WIDTH):
            if kind_at(mem, colour, cell) == kind:
                mem[end] = cell
                end += 1
    return _legal(mem, start, end)


def _list_nearby(mem: list[int], start: int, distance: int) -> int:
    """The candidate cells, and the quiet ones within `distance` of a stone."""
    end = list_candidates(mem, start)
    for cell in range(mem[SIZE] * WIDTH):
        quiet = kind_at(mem, 0, cell) + kind_at(mem, 1, cell) == 0
        if quiet and mem[STONES + cell] == EMPTY and _has_stone_within(mem, cell, distance):
            mem[end] = cell
            end += 1
    return end


def _has_stone_within(mem: list[int], cell: int, distance: int) -> bool:
    row = cell // WIDTH
    col = cell % WIDTH
    for near_row in range(max(row - distance, 0), min(row + distance + 1, mem[SIZE])):
        for near_col in range(max(col - distance, 0), min(col + distance + 1, mem[SIZE])):
            if mem[STONES + near_row * WIDTH + near_col] < EMPTY:
                return True
    return False


def _legal(mem: list[int], start: int, end: int) -> int:
    kept = start
    for entry in range(start, end):
        if not is_foul(mem, mem[SIDE], mem[entry]):
            mem[kept] = mem[entry]
            kept += 1
    return kept


def think(mem: list[int], nodes: int, max_depth: int) -> int:
    """Deepen for so many more nodes. Returns 1 if there is no more to do, else 0."""
    allow(mem, nodes)
    while mem[DEPTH] < max_depth:
        while mem[ROOT_DONE] < mem[ROOT_COUNT]:
            _search_root_move(mem, mem[ROOT_DONE], (mem[DEPTH] + 1) * ONE_PLY)
            if mem[STOPPED] == 1:
                return 0
        mem[DEPTH] += 1
        mem[ROOT_DONE] = 0
        if _is_settled(mem):
            break
    return 1


def _is_settled(mem: list[int]) -> bool:
    for place in range(min(mem[WANTED], mem[ROOT_COUNT])):
        if abs(mem[ROOT_SCORES + mem[ROOT_MOVES + place]]) < DECIDED:
            mem[DECIDED_AT] = 0
            return False
    if mem[DECIDED_AT] == 0:
        mem[DECIDED_AT] = mem[DEPTH]
    plies = WIN - abs(mem[ROOT_SCORES + mem[ROOT_MOVES]])
    return plies <= 3 or mem[DEPTH] >= mem[DECIDED_AT] + _EXTRA_ITERATIONS


def _search_root_move(mem: list[int], place: int, depth: int) -> None:
    move = mem[ROOT_MOVES + place]
    if kind_at(mem, mem[SIDE], move) == MAKES_FIVE:
        mem[LINES + LINE_SIZE] = 0
        _rank(mem, place, WIN - 1)
    elif place < mem[WANTED]:
        guess = mem[ROOT_SCORES + move] if mem[DEPTH] > 0 else mem[EVALUATIONS]
        score = _exact_score(mem, move, guess, depth)
        if mem[STOPPED] == 0:
            _rank(mem, place, score)
    else:
        _search_late_root_move(mem, place, depth)


def _search_late_root_move(mem: list[int], place: int, depth: int) -> None:
    """Test with a null window whether a move beats the worst of those wanted."""
    move = mem[ROOT_MOVES + place]
    bar = mem[ROOT_SCORES + mem[ROOT_MOVES + mem[WANTED] - 1]]
    reduction = reduction_for(mem, depth, place + 1, 0, True, False)
    score = _score_within(mem, move, bar, bar + 1, depth - reduction)
    if score > bar and reduction > 0 and not bar < -DECIDED < score:
        score = _score_within(mem, move, bar, bar + 1, depth)
    if mem[STOPPED] == 1:
        return
    if score > bar:
        # If the nodes run out now, the bound is still better than the score to beat.
        exact = _exact_score(mem, move, score, depth)
        if mem[STOPPED] == 0:
            score = exact
        else:
            mem[LINES + LINE_SIZE] = 0
    if score > bar:
        _rank(mem, place, score)
    else:
        mem[ROOT_SCORES + move] = -INFINITY
        mem[ROOT_DONE] += 1


def _exact_score(mem: list[int], move: int, guess: int, depth: int) -> int:
    width = ASPIRATION if depth > 3 * ONE_PLY else 2 * INFINITY
    alpha = max(guess - width, -INFINITY)
    beta = min(guess + width, INFINITY)
    score = _score_within(mem, move, alpha, beta, depth)
    while mem[STOPPED] == 0 and not alpha < score < beta:
        width *= 2
        if score <= alpha:
            alpha = max(score - width, -INFINITY)
        else:
            beta = min(score + width, INFINITY)
        score = _score_within(mem, move, alpha, beta, depth)
    return score


def _score_within(mem: list[int], move: int, alpha: int, beta: int, depth: int) -> int:
    play(mem, mem[SIDE], move)
    score = -search(mem, -beta, -alpha, depth - ONE_PLY, 1, beta - alpha == 1)
    take_back(mem)
    return score


def _mean_with(mem: list[int], place: int, score: int) -> int:
    """A move with no earlier score starts from the mean of the one that it has just passed."""
    earlier = mem[ROOT_MEANS + mem[ROOT_MOVES + min(place, mem[WANTED] - 1)]]
    if mem[DEPTH] == 0 or abs(score) >= DECIDED or abs(earlier) >= DECIDED:
        return score
    return (3 * earlier + 2 * score) // 5


def _rank(mem: list[int], place: int, score: int) -> None:
    """Record a move's score and line, and move it up past the worse ones of this iteration."""
    move = mem[ROOT_MOVES + place]
    mem[ROOT_MEANS + move] = _mean_with(mem, place, score)
    mem[ROOT_SCORES + move] = score
    write_line(mem, ROOT_LINES + move * LINE_SIZE, 0, move)
    while place > 0 and (
        place >= mem[WANTED] or mem[ROOT_SCORES + mem[ROOT_MOVES + place - 1]] < score
    ):
        mem[ROOT_MOVES + place] = mem[ROOT_MOVES + place - 1]
        place -= 1
    mem[ROOT_MOVES + place] = move
    mem[ROOT_DONE] += 1
