"""Chooses the guess that is likeliest to win the game, which is not always the safest."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from ..board import neighbour_table
from ..position import Position
from .analysis import Analysis
from .budget import Budget, OverBudgetError
from .component import Component
from .endgame import Endgame, list_layouts
from .fifty_fifty import Traps, true_fifty_fifty
from .lookahead import rank_guesses, safest_first
from .scene import Scene

_LOOKAHEAD_WORK = 400_000
_ENDGAME_WORK = 400_000
_ENDGAME_LAYOUTS = 2000
_ENDGAME_CELLS = 120
_SURE_TO_FINISH = 100  # layouts; a larger search starts from the look-ahead's choice


@dataclass(frozen=True)
class Guess:
    """``twins`` are the cells of a true 50/50, if the guess is one."""

    cell: int
    reason: str
    twins: list[int] = field(default_factory=list)


def best_guess(position: Position, analysis: Analysis) -> Guess | None:
    """For a position with no safe cell. None if every covered cell is a mine."""
    risks = analysis.risks
    if min(risks.values(), default=1.0) == 1.0:
        return None
    if analysis.layouts is not None:
        with suppress(OverBudgetError):
            return _choose(Scene(position, analysis.layouts, risks))
    neighbours = neighbour_table(position.width, position.height)
    safest = min(risks, key=lambda cell: (round(risks[cell], 10), len(neighbours[cell])))
    return Guess(safest, "safest")


def _choose(scene: Scene) -> Guess:
    layouts = scene.layouts
    twins = sorted(scene.risks) if layouts.total == 2 else true_fifty_fifty(scene)
    if twins:
        return Guess(twins[0], "fifty-fifty", twins)
    search = Budget(_ENDGAME_WORK)
    for component in layouts.components:
        if _is_island(scene, component):
            cells = safest_first(scene, list(component.cells))
            cell = _search(scene, [component], cells, component.fewest, search)
            if cell is not None:
                return Guess(cell, "island")
    guess = None
    if layouts.total > _SURE_TO_FINISH or len(scene.risks) > _ENDGAME_CELLS:
        guess = _look_ahead(scene)
        if guess.reason == "unavoidable":
            return guess
    if layouts.total <= _ENDGAME_LAYOUTS and len(scene.risks) <= _ENDGAME_CELLS:
        cells = safest_first(scene, list(scene.risks))
        if guess is not None:
            cells.remove(guess.cell)
            cells.insert(0, guess.cell)
        cell = _search(scene, layouts.components, cells, layouts.mines, search)
        if cell is not None:
            return Guess(cell, "endgame")
    return guess or _look_ahead(scene)


def _is_island(scene: Scene, component: Component) -> bool:
    """Whether it is small, and neither the mine total nor any other cell says anything of it."""
    return (
        len(component.ways) == 1
        and component.ways[0] <= _ENDGAME_LAYOUTS
        and len(component.cells) < min(len(scene.risks), _ENDGAME_CELLS)
        and all(component.cells.issuperset(scene.around(cell)) for cell in component.cells)
    )


def _search(
    scene: Scene, components: list[Component], cells: list[int], mines: int, budget: Budget
) -> int | None:
    """The best of ``cells``, or the best of those that the budget reached."""
    best = None
    try:
        loose = [cell for cell in cells if cell not in scene.box_of]
        endgame = Endgame(scene, cells, list_layouts(components, loose, mines, budget), budget)
        for cell in endgame.improvements(cells):
            best = cell
    except OverBudgetError:
        return best
    return cells[0] if best is None else best


def _look_ahead(scene: Scene) -> Guess:
    budget = Budget(_LOOKAHEAD_WORK)
    traps = Traps(scene, budget)
    traps.survey()
    forced = [cell for cell in traps.forced if not scene.is_dead(cell, scene.layouts, set())]
    if forced:
        return Guess(safest_first(scene, forced)[0], "unavoidable")
    ranked = rank_guesses(scene, traps, budget)
    if ranked:
        return Guess(ranked[0], "look-ahead")
    return Guess(safest_first(scene, list(scene.risks))[0], "safest")
