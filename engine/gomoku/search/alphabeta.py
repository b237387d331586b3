"""The search below the root: principal variation search, shaped by the threats on the board.

Moves are skipped only once some move is known not to lose, so a loss is never due to pruning.
"""

from .board import count_of, kind_at, play, take_back
from .layout import EVALUATIONS, EXCLUDED, LINE_SIZE, LINES, LOGARITHM, SIDE, STONES, STOPPED
from .leaves import leaf_score, win_by_fours
from .margins import (
    ATTACK_DEPTH_BONUS,
    BEHIND_REDUCTION,
    BLOCK_EXTENSION,
    CUT_REDUCTION,
    DEFENCE_EXTENSION,
    FUTILITY_FREE_DEPTH,
    FUTILITY_PER_PLY,
    GAP_REDUCTION,
    HISTORY_PER_PLY,
    HORIZON_DEPTH,
    IMPROVED_REDUCTION,
    LATE_REDUCTION,
    LEAST_DEPTH,
    MOVE_COUNT_BASE,
    MOVE_COUNT_GROWTH,
    NO_TABLE_MOVE_REDUCTION,
    PRIOR_GAP_BASE,
    PRIOR_GAP_PER_PLY,
    PV_DEPTH_BONUS,
    RAZOR_BASE,
    RAZOR_DEPTH,
    RAZOR_PER_PLY,
    SINGULAR_DEPTH,
    SINGULAR_PER_PLY,
    STALE_REDUCTION,
    TABLE_MOVE_EXTENSION,
    THREATENED_MARGIN,
)
from .moves import (
    cell_in,
    list_moves,
    list_start,
    move_prior_in,
    pick_next,
    rate_moves,
    refine_priors,
    store_countermove,
    update_history,
)
from .network import evaluate
from .progress import extend_line, visit
from .terms import (
    DECIDED,
    EMPTY,
    INFINITY,
    MAKES_FIVE,
    MAKES_OPEN_FOUR,
    MAKES_THREE,
    MAX_DEPTH,
    MAX_PLY,
    NO_MOVE,
    NO_SCORE,
    ONE_PLY,
    WIN,
)
from .threats import find, is_foul, obvious_score
from .transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    FOR_SEARCH,
    bound_in,
    depth_in,
    move_in,
    probe,
    score_in,
    store,
)


def search(mem: list[int], alpha: int, beta: int, depth: int, ply: int, cut: bool) -> int:
    """The score of the side to move. `cut` says that the first move should reach `beta`."""
    horizon = -HORIZON_DEPTH if count_of(mem, 1 - mem[SIDE], MAKES_OPEN_FOUR) > 0 else 0
    if depth <= horizon or ply >= MAX_PLY - 6:
        return leaf_score(mem, beta, ply)
    if not visit(mem, ply):
        return 0
    score = obvious_score(mem, ply)
    if score != 0:
        return score
    if WIN - ply - 3 <= alpha:  # a quicker win is known already
        return alpha
    if count_of(mem, 1 - mem[SIDE], MAKES_FIVE) > 0:
        return _block_four(mem, alpha, beta, depth, ply, cut)

    entry = probe(mem, FOR_SEARCH)
    if beta - alpha == 1 and entry != 0 and _is_settled(mem, entry, beta, depth, ply):
        return score_in(mem, entry, ply)
    mem[EVALUATIONS + ply] = evaluate(mem)
    if beta - alpha == 1:
        score = _early_cutoff(mem, entry, beta, depth, ply)
        if score != NO_SCORE:
            return score
    first = NO_MOVE if entry == 0 else move_in(mem, entry)
    if mem[STONES + first] != EMPTY:
        if depth > 3 * ONE_PLY:
            depth -= NO_TABLE_MOVE_REDUCTION
        return _search_moves(mem, alpha, beta, depth, ply, cut, NO_MOVE, 0)

    if beta - alpha > 1 and depth > 2 * ONE_PLY:
        depth -= STALE_REDUCTION * max(0, min(depth - depth_in(mem, entry), 8 * ONE_PLY)) >> 6
    extension = TABLE_MOVE_EXTENSION
    if _may_be_singular(mem, entry, depth, ply):
        bar = score_in(mem, entry, ply) - SINGULAR_PER_PLY * depth // ONE_PLY
        mem[EXCLUDED + ply] = first
        score = _search_moves(mem, bar - 1, bar, depth // 2, ply, cut, NO_MOVE, 0)
        mem[EXCLUDED + ply] = NO_MOVE
        if score < bar:
            extension = ONE_PLY
        elif bar >= beta:  # two moves are good enough, so one of them will hold
            return bar
    return _search_moves(mem, alpha, beta, depth, ply, cut, first, extension)


def _block_four(mem: list[int], alpha: int, beta: int, depth: int, ply: int, cut: bool) -> int:
    side = mem[SIDE]
    block = find(mem, 1 - side, MAKES_FIVE)
    mem[EVALUATIONS + ply] = -mem[EVALUATIONS + ply - 1]
    play(mem, side, block)
    score = -search(mem, -beta, -alpha, depth + BLOCK_EXTENSION, ply + 1, not cut)
    take_back(mem)
    if beta - alpha > 1:
        extend_line(mem, ply, block)
    return score


def _is_settled(mem: list[int], entry: int, beta: int, depth: int, ply: int) -> bool:
    """Whether the table's score answers a null window."""
    known = score_in(mem, entry, ply)
    return bound_in(mem, entry) & (AT_LEAST if known >= beta else AT_MOST) != 0 and (
        depth_in(mem, entry) >= depth or known >= max(beta, DECIDED) or known < -DECIDED < beta
    )


def _early_cutoff(mem: list[int], entry: int, beta: int, depth: int, ply: int) -> int:
    """A score that settles a null window with no move searched, or `NO_SCORE`."""
    estimate = mem[EVALUATIONS + ply]
    if entry != 0:
        known = score_in(mem, entry, ply)
        bound = bound_in(mem, entry)
        if bound & (AT_LEAST if known > estimate else AT_MOST) != 0 and abs(known) < DECIDED:
            estimate = known
    if abs(beta) < DECIDED:
        if depth < RAZOR_DEPTH and estimate + RAZOR_BASE + RAZOR_PER_PLY * depth // ONE_PLY < beta:
            win = win_by_fours(mem, ply, NO_MOVE)
            return win if win > 0 else estimate
        plies_left = depth - ONE_PLY // 2 if _improving(mem, ply) else depth
        margin = FUTILITY_PER_PLY * max(plies_left - FUTILITY_FREE_DEPTH, 0) // ONE_PLY
        if count_of(mem, 1 - mem[SIDE], MAKES_OPEN_FOUR) > 0:
            margin += THREATENED_MARGIN
        if estimate - margin >= beta:
            return estimate
    return NO_SCORE


def _improving(mem: list[int], ply: int) -> bool:
    return mem[EVALUATIONS + ply] > mem[EVALUATIONS + ply - 2]


def _may_be_singular(mem: list[int], entry: int, depth: int, ply: int) -> bool:
    return (
        depth >= SINGULAR_DEPTH
        and bound_in(mem, entry) & AT_LEAST != 0
        and depth_in(mem, entry) >= depth - 2 * ONE_PLY
        and abs(score_in(mem, entry, ply)) < DECIDED
    )


def _search_moves(
    mem: list[int],
    alpha: int,
    beta: int,
    depth: int,
    ply: int,
    cut: bool,
    first: int,
    extension: int,
) -> int:
    """Try `first`, if there is one, before generating the other moves."""
    side = mem[SIDE]
    threatened = count_of(mem, 1 - side, MAKES_OPEN_FOUR) > 0
    next_depth = min(depth, MAX_DEPTH * ONE_PLY) - ONE_PLY
    if threatened:
        next_depth += DEFENCE_EXTENSION
    principal = beta - alpha > 1
    best = -INFINITY
    best_move = NO_MOVE
    tried = 0
    if first != NO_MOVE:
        best = _try_move(mem, first, alpha, beta, next_depth + extension, ply, cut, -1)
        tried = 1
        if best > alpha:
            alpha = best
            best_move = first

    start = list_start(ply)
    end = start
    if alpha < beta:
        end = list_moves(mem, start)
        rate_moves(mem, start, end)
        refine_priors(mem, start, end)
    place = start
    while place < end and alpha < beta and mem[STOPPED] == 0:
        entry = pick_next(mem, place, end)
        place += 1
        move = cell_in(entry)
        gap = move_prior_in(mem[start]) - move_prior_in(entry)
        if best > -DECIDED and _prunes_late_move(mem, depth, ply, tried, gap):
            break
        if move == first or move == mem[EXCLUDED + ply] or is_foul(mem, side, move):
            continue
        tried += 1
        reduction = -1 if tried == 1 else reduction_for(mem, depth, tried, gap, principal, cut)
        if reduction > 0:
            reduction = min(_adjusted(mem, reduction, move, alpha, ply), depth - LEAST_DEPTH)
        score = _try_move(mem, move, alpha, beta, next_depth, ply, cut, reduction)
        best = max(best, score)
        if score > alpha:
            if next_depth > 2 * ONE_PLY:
                next_depth -= IMPROVED_REDUCTION
            alpha = score
            best_move = move

    if mem[STOPPED] == 1 or mem[EXCLUDED + ply] != NO_MOVE:
        return best
    if tried == 0:
        return ply + 4 - WIN if threatened else 0
    if best >= beta:
        _record_cutoff(mem, best_move, depth, start, place)
    bound = AT_LEAST if best >= beta else AT_MOST if best_move == NO_MOVE else EXACT
    store(mem, FOR_SEARCH, best_move, best, bound, depth, ply)
    return best


def _prunes_late_move(mem: list[int], depth: int, ply: int, tried: int, gap: int) -> bool:
    count = MOVE_COUNT_BASE + MOVE_COUNT_GROWTH * depth * (depth + 4 * ONE_PLY) // 16384
    if not _improving(mem, ply):
        count -= count // 3
    return tried >= count or gap > PRIOR_GAP_BASE + PRIOR_GAP_PER_PLY * depth // ONE_PLY


def reduction_for(
    mem: list[int], depth: int, number: int, gap: int, principal: bool, cut: bool
) -> int:
    """The depth reduction of a move that comes late, or whose prior is `gap` lower."""
    lateness = mem[LOGARITHM + min(max(depth, 0) // ONE_PLY, MAX_DEPTH)] * mem[LOGARITHM + number]
    reduction = (LATE_REDUCTION * lateness >> 8) + (GAP_REDUCTION * gap >> 6)
    if principal:
        reduction -= PV_DEPTH_BONUS
    if cut:
        reduction += CUT_REDUCTION
    return max(0, min(reduction, depth - LEAST_DEPTH))


def _adjusted(mem: list[int], reduction: int, move: int, alpha: int, ply: int) -> int:
    """A reduction made smaller for a threat, and larger for a side that is far behind."""
    if kind_at(mem, mem[SIDE], move) >= MAKES_THREE:
        reduction -= ATTACK_DEPTH_BONUS
    shortfall = max(0, min(alpha - mem[EVALUATIONS + ply], 512))
    return max(0, reduction + (BEHIND_REDUCTION * shortfall >> 8))


def _try_move(
    mem: list[int],
    move: int,
    alpha: int,
    beta: int,
    depth: int,
    ply: int,
    cut: bool,
    reduction: int,
) -> int:
    """Search a move. Any but a node's first (`reduction` -1) must first show it beats `alpha`."""
    principal = beta - alpha > 1
    play(mem, mem[SIDE], move)
    score = alpha + 1
    if reduction > 0:
        score = -search(mem, -alpha - 1, -alpha, depth - reduction, ply + 1, True)
    if score > alpha and (reduction >= 0 or not principal):
        score = -search(mem, -alpha - 1, -alpha, depth, ply + 1, not cut)
    if principal and score > alpha and (reduction < 0 or score < beta):
        score = -search(mem, -beta, -alpha, depth, ply + 1, False)
    take_back(mem)
    if principal and score > alpha:
        extend_line(mem, ply, move)
    elif reduction < 0:
        mem[LINES + ply * LINE_SIZE] = 0
    return score


def _record_cutoff(mem: list[int], move: int, depth: int, start: int, end: int) -> None:
    """Raise the history of the move that caused a cutoff, and lower that of earlier ones."""
    bonus = min(HISTORY_PER_PLY * max(depth, 0) // ONE_PLY, 2000)
    update_history(mem, move, bonus)
    store_countermove(mem, move)
    for place in range(start, end - 1):
        update_history(mem, cell_in(mem[place]), -bonus)
