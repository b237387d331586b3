"""Ranks guesses by the chance of surviving both the guess and the move after it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ...sorting import stable_sorted
from .arithmetic import rounded, total
from .budget import OverBudgetError

if TYPE_CHECKING:
    from .budget import Budget
    from .clues import Cells
    from .fifty_fifty import PossibleFiftyFifties
    from .guess_position import GuessPosition
    from .layouts import Layouts

_NEAR_BEST = 0.9  # of the best safety: riskier cells are not tried
_SECOND_BEST = 0.2  # the weight of the second safest next move: two good moves are better than one
_FIFTY_FIFTY_CREDIT = 0.9
_PROGRESS_BONUS = 0.001
_POCKET = 8  # cells; the mine total often settles a smaller pocket, so it is left for last
_FEW_FLOATING = 30


def rank_guesses(
    board: GuessPosition, fifty_fifties: PossibleFiftyFifties, budget: Budget
) -> list[int]:
    """The cells that are not dead and were scored within the budget, the best first."""
    scores: list[tuple[float, int]] = []
    freed: dict[int, set[int]] = {}
    best = 0.0
    with suppress(OverBudgetError):
        for cell in _candidates(board, fifty_fifties):
            bonus = 1 + _FIFTY_FIFTY_CREDIT * fifty_fifties.discount(cell) / (1 - board.risks[cell])
            scored = _score_guess(board, cell, best / bonus, budget)
            if scored is not None:
                score, freed[cell] = rounded(scored[0] * bonus), scored[1]
                scores.append((score, cell))
                best = max(best, score)
    ranked = [cell for _, cell in stable_sorted(scores, key=lambda each: -each[0])]
    if ranked:
        # A safer cell that is safe whenever the best is can be opened first at no extra risk.
        limit = board.risks[ranked[0]] - 1e-9
        safer = [cell for cell in ranked if cell in freed[ranked[0]] and board.risks[cell] < limit]
        ranked = safer + [cell for cell in ranked if cell not in safer]
    return ranked


def safest_first(board: GuessPosition, cells: list[int]) -> list[int]:
    """Among equals, a cell with few undecided neighbours is likelier to settle something."""
    risks = board.risks
    return stable_sorted(cells, lambda cell: (rounded(risks[cell]), len(board.around(cell)), cell))


def _candidates(board: GuessPosition, fifty_fifties: PossibleFiftyFifties) -> list[int]:
    risks = board.risks
    cells = safest_first(board, board.frontier + _floating_candidates(board))
    living = (cell for cell in cells if not board.is_dead(cell, board.layouts, set()))
    found: list[int] = []
    for cell in living:
        safety = (
            1
            - risks[cell]
            + (fifty_fifties.discount(cell) if cell in fifty_fifties.threatened else 0.0)
        )
        if not found or safety >= _NEAR_BEST * (1 - risks[found[0]]) - 1e-9:
            found.append(cell)
    return [cell for cell in found if not _in_pocket(board, cell)] or found


def _floating_candidates(board: GuessPosition) -> list[int]:
    """One of each kind of floating cell that lies in a corner or beside the numbers' cells."""
    box_of = board.box_of
    floating = [cell for cell in board.cells if not box_of[cell]]
    if len(floating) < _FEW_FLOATING:
        return floating
    kinds: dict[tuple[int, tuple[Cells, ...]], int] = {}
    for cell in floating:
        around = board.around(cell)
        boxes = [box_of[near] for near in around if box_of[near]]
        if len(around) <= 3 or len(boxes) >= 2:
            kinds.setdefault((len(around), tuple(sorted(boxes))), cell)
    return list(kinds.values()) or [min(floating, key=lambda cell: len(board.around(cell)))]


def _in_pocket(board: GuessPosition, cell: int) -> bool:
    pocket = [cell]
    for member in pocket:
        pocket += [near for near in board.around(member) if near not in pocket]
        if len(pocket) >= _POCKET:
            return False
    return True


def _score_guess(
    board: GuessPosition, cell: int, floor: float, budget: Budget
) -> tuple[float, set[int]] | None:
    """A cell's score and the cells that it always proves safe; None if it is dead.

    Stops with an upper bound once the score cannot reach ``floor``.
    """
    layouts, around = board.layouts, board.around(cell)
    unseen = 1 - board.risks[cell]
    expected = total([board.risks[near] for near in around])
    score = 0.0
    freed: set[int] | None = None
    for number in stable_sorted(range(len(around) + 1), key=lambda n: rounded(abs(n - expected))):
        bound = score + unseen * (1 + _PROGRESS_BONUS)
        if bound < floor - 1e-9:
            return bound, set()
        if unseen < 1e-9:
            break
        after = layouts.given([(around, number)], {cell: 0}, budget)
        if after is None:
            continue
        chance = after.share_of(layouts)
        if freed is None and chance > unseen - 1e-9:
            return None
        safety, safe = _next_move_safety(board, after, cell)
        score += chance * safety
        unseen -= chance
        freed = safe if freed is None else freed & safe
    return score, freed or set()


def _next_move_safety(board: GuessPosition, after: Layouts, opened: int) -> tuple[float, set[int]]:
    """How safe the next useful move is, and the cells proven safe."""
    safe = {cell for cell, value in after.known.items() if not value and cell != opened}
    decided = set(after.known)
    unsure = []
    for risk, box in after.box_risks():
        if 0.0 < risk < 1.0:
            unsure.append((risk, box))
        else:
            decided.update(box)
            if not risk:
                safe.update(box)
    floating_risk = after.floating_risk()
    if floating_risk == 0.0 or not (unsure or floating_risk < 1.0):
        return 1 + _PROGRESS_BONUS, safe
    unsure.sort()
    risks: list[float] = []
    for risk, box in [(0.0, tuple(safe))] + unsure:
        if risk >= floating_risk:
            break
        for cell in box:
            if len(risks) < 2 and not board.is_dead(cell, after, decided):
                risks.append(risk)
        if len(risks) == 2:
            break
    if floating_risk == 1.0:
        floating_risk = risks[0] if risks and risks[0] else unsure[0][0]
    first, second = (risks + [floating_risk] * 2)[:2]
    return 1 - first - _SECOND_BEST * (second - first) + (0 if first else _PROGRESS_BONUS), safe
