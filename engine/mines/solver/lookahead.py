"""Ranks guesses by the chance of surviving both the guess and the move after it."""

from __future__ import annotations

from contextlib import suppress

from .budget import Budget, OverBudgetError
from .fifty_fifty import Traps
from .layouts import Layouts
from .scene import Scene

_NEAR_BEST = 0.9  # of the best safety: riskier cells are not tried
_RUNNER_UP = 0.2  # the weight of the second safest next move: two ways on are better than one
_RELIEF = 0.9
_PROGRESS = 0.001
_POCKET = 8  # cells; the mine total often settles a smaller pocket, so it is left for last
_FEW_LOOSE = 30


def rank_guesses(scene: Scene, traps: Traps, budget: Budget) -> list[int]:
    """The living cells that the budget let it weigh, the best first."""
    scores: dict[int, float] = {}
    freed: dict[int, set[int]] = {}
    best = 0.0
    with suppress(OverBudgetError):
        for cell in _candidates(scene, traps):
            bonus = 1 + _RELIEF * traps.relief(cell) / (1 - scene.risks[cell])
            weighed = _weigh(scene, cell, best / bonus, budget)
            if weighed is not None:
                # Rounding keeps ties the same on interpreters that sum floats differently.
                scores[cell], freed[cell] = round(weighed[0] * bonus, 10), weighed[1]
                best = max(best, scores[cell])
    ranked = sorted(scores, key=lambda cell: -scores[cell])
    if ranked:
        # A safer cell that is safe whenever the best is can be opened first at no extra risk.
        limit = scene.risks[ranked[0]] - 1e-9
        safer = [cell for cell in ranked if cell in freed[ranked[0]] and scene.risks[cell] < limit]
        ranked.sort(key=lambda cell: cell not in safer)
    return ranked


def safest_first(scene: Scene, cells: list[int]) -> list[int]:
    """Among equals, a cell with few undecided neighbours is likelier to settle something."""
    risks = scene.risks
    return sorted(cells, key=lambda cell: (round(risks[cell], 10), len(scene.around(cell)), cell))


def _candidates(scene: Scene, traps: Traps) -> list[int]:
    risks = scene.risks
    cells = safest_first(scene, [*scene.box_of, *_loose_candidates(scene)])
    living = (cell for cell in cells if not scene.is_dead(cell, scene.layouts, set()))
    found: list[int] = []
    for cell in living:
        safety = 1 - risks[cell] + (traps.relief(cell) if cell in traps.threatened else 0.0)
        if not found or safety >= _NEAR_BEST * (1 - risks[found[0]]) - 1e-9:
            found.append(cell)
    return [cell for cell in found if not _in_pocket(scene, cell)] or found


def _loose_candidates(scene: Scene) -> list[int]:
    """One of each kind of loose cell that lies in a corner or beside the numbers' cells."""
    box_of = scene.box_of
    loose = [cell for cell in scene.risks if cell not in box_of]
    if len(loose) < _FEW_LOOSE:
        return loose
    kinds: dict[tuple[tuple[int, ...], ...], int] = {}
    for cell in loose:
        around = scene.around(cell)
        boxes = [box_of[near] for near in around if near in box_of]
        if len(around) <= 3 or len(boxes) >= 2:
            kinds.setdefault(((len(around),), *sorted(boxes)), cell)
    return [*kinds.values()] or [min(loose, key=lambda cell: len(scene.around(cell)))]


def _in_pocket(scene: Scene, cell: int) -> bool:
    pocket = [cell]
    for member in pocket:
        pocket += [near for near in scene.around(member) if near not in pocket]
        if len(pocket) >= _POCKET:
            return False
    return True


def _weigh(scene: Scene, cell: int, floor: float, budget: Budget) -> tuple[float, set[int]] | None:
    """A cell's score and the cells that it always frees; None if it is dead.

    Stops with an upper bound once the score cannot reach ``floor``.
    """
    layouts, around = scene.layouts, scene.around(cell)
    unseen = 1 - scene.risks[cell]
    expected = sum(scene.risks[near] for near in around)
    score = 0.0
    freed: set[int] | None = None
    for number in sorted(range(len(around) + 1), key=lambda n: round(abs(n - expected), 9)):
        bound = score + unseen * (1 + _PROGRESS)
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
        outlook, safe = _outlook(scene, after, cell)
        score += chance * outlook
        unseen -= chance
        freed = safe if freed is None else freed & safe
    return score, freed or set()


def _outlook(scene: Scene, after: Layouts, opened: int) -> tuple[float, set[int]]:
    """How safe the next useful move is, and the cells proven safe."""
    safe = {cell for cell, value in after.known.items() if not value and cell != opened}
    decided = set(after.known)
    unsure = []
    for risk, box in after.box_risks:
        if 0.0 < risk < 1.0:
            unsure.append((risk, box))
        else:
            decided.update(box)
            if not risk:
                safe.update(box)
    loose_risk = after.loose_risk
    if loose_risk == 0.0 or not (unsure or loose_risk < 1.0):
        return 1 + _PROGRESS, safe
    unsure.sort()
    risks: list[float] = []
    for risk, box in [(0.0, tuple(safe)), *unsure]:
        if risk >= loose_risk:
            break
        for cell in box:
            if len(risks) < 2 and not scene.is_dead(cell, after, decided):
                risks.append(risk)
        if len(risks) == 2:
            break
    if loose_risk == 1.0:
        loose_risk = risks[0] if risks and risks[0] else unsure[0][0]
    first, second = [*risks, loose_risk, loose_risk][:2]
    return 1 - first - _RUNNER_UP * (second - first) + (0 if first else _PROGRESS), safe
