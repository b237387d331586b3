"""The verdict on one click, from the position alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..advice import advise
from ..board import neighbour_table
from ..hints import Hint, prove
from ..position import COVERED, Position
from ..solver.analysis import COUNTING_WORK, Analysis
from ..solver.budget import Budget, OverBudgetError

if TYPE_CHECKING:
    from ...aliases import Cell

FIRST = "first"  # nothing was open yet
SAFE = "safe"
FORCED = "forced"
NEEDLESS = "needless"
MINE = "mine"

POOR_MARGIN = 0.05
"""A forced guess is poor when it is this much riskier than the one that we would make."""

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Judgement:
    """``risk`` is the chance that the click met a mine, and ``best_risk`` that of ``best``.

    ``proof`` shows why ``best`` was safe or, for a provable mine, why the click was not.
    ``twin`` is the other cell of a 50/50 that nothing could ever have settled.
    """

    verdict: str
    risk: float = 0.0
    best: Cell | None = None
    best_risk: float = 0.0
    exact: bool = True
    poor: bool = False
    twin: Cell | None = None
    proof: Hint | None = None

    @property
    def is_mistake(self) -> bool:
        return self.poor or self.verdict in (NEEDLESS, MINE)


def judge(position: Position, analysis: Analysis, targets: list[int]) -> Judgement:
    """Judge opening the covered cells ``targets`` at once: one for a click, more for a chord."""
    risks, width = analysis.risks, position.width
    risk = _joint_risk(analysis, targets)
    if risk == 0.0:
        return Judgement(SAFE)
    exact = analysis.layouts is not None
    best = _safest_near(analysis, targets[0], width)
    best_cell, best_risk = divmod(best, width), risks[best]
    if risk == 1.0:
        certain = [cell for cell in targets if risks[cell] == 1.0]
        proof = prove(position, divmod(certain[0], width)) if certain else None
        return Judgement(MINE, risk, best_cell, best_risk, exact, proof=proof)
    doubtful = [cell for cell in targets if risks[cell] > 0.0]
    twin = _twin(position, analysis, doubtful[0]) if len(doubtful) == 1 else None
    if twin is not None:
        return Judgement(FORCED, risk, best_cell, best_risk, exact, twin=divmod(twin, width))
    if best_risk == 0.0:
        proof = prove(position)
        return Judgement(
            NEEDLESS, risk, proof.cells[0] if proof else best_cell, proof=proof, exact=exact
        )
    # The best guess is sometimes not the safest cell, but it is slow to find: ask only if need be.
    poor = risk > best_risk + POOR_MARGIN and risk > advise(position).risk + POOR_MARGIN
    return Judgement(FORCED, risk, best_cell, best_risk, exact, poor)


def is_as_good_as_ours(position: Position, analysis: Analysis, cell: int) -> bool:
    """Whether a cell is proven safe or, where none is, no riskier than our own guess."""
    risk, least = analysis.risks[cell], analysis.least_risk
    if least == 0.0 or risk == 1.0:
        return risk == 0.0
    if risk <= least + _ROUNDING or _twin(position, analysis, cell) is not None:
        return True
    return risk <= advise(position).risk + _ROUNDING


def _joint_risk(analysis: Analysis, targets: list[int]) -> float:
    doubtful = [cell for cell in targets if analysis.risks[cell] > 0.0]
    highest = max((analysis.risks[cell] for cell in doubtful), default=0.0)
    if len(doubtful) < 2 or highest == 1.0 or analysis.layouts is None:
        return highest
    try:
        clear = analysis.layouts.given([], dict.fromkeys(doubtful, 0), Budget(COUNTING_WORK))
    except OverBudgetError:
        return highest
    if clear is None:
        return 1.0
    return min(1.0 - clear.share_of(analysis.layouts), 1.0 - _ROUNDING)


def _safest_near(analysis: Analysis, clicked: int, width: int) -> int:
    """Of the safest cells, the one that the player was closest to."""
    least = analysis.least_risk
    limit = least + _ROUNDING if least else 0.0
    row, col = divmod(clicked, width)
    safest = [cell for cell in analysis.covered if analysis.risks[cell] <= limit]
    return min(safest, key=lambda cell: (cell // width - row) ** 2 + (cell % width - col) ** 2)


def _twin(position: Position, analysis: Analysis, cell: int) -> int | None:
    """The other cell of a pair that holds one mine, and that no number can ever tell apart."""
    risks = analysis.risks
    if abs(risks[cell] - 0.5) > _ROUNDING:
        return None
    neighbours = neighbour_table(position.width, position.height)
    for number in neighbours[cell]:
        if position.numbers[number] == COVERED:
            continue
        others = [
            other for other in neighbours[number] if 0.0 < risks[other] < 1.0 and other != cell
        ]
        if len(others) == 1:
            witnesses = set(neighbours[cell]) ^ set(neighbours[others[0]])
            if all(risks[other] == 1.0 for other in witnesses - {cell, others[0]}):
                return others[0]
    return None
