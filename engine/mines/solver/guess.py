"""Chooses the guess that is likeliest to win the game, which is not always the safest."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..board import neighbour_table
from .arithmetic import rounded
from .budget import Budget, OverBudgetError
from .endgame import Endgame, list_layouts
from .fifty_fifty import PossibleFiftyFifties, true_fifty_fifty
from .guess_position import GuessPosition
from .lookahead import rank_guesses, safest_first

if TYPE_CHECKING:
    from ..position import Position
    from .analysis import Analysis
    from .component import Component

_LOOKAHEAD_WORK = 400_000
_ENDGAME_WORK = 400_000
_ENDGAME_LAYOUTS = 2000
_ENDGAME_CELLS = 120
_SURE_TO_FINISH = 100  # layouts; a larger search starts from the look-ahead's choice


@dataclass(frozen=True)
class Guess:
    """``fifty_fifty_cells`` is empty unless the guess is a true 50/50."""

    cell: int
    reason: str
    fifty_fifty_cells: list[int] = field(default_factory=list)


def best_guess(position: Position, analysis: Analysis) -> Guess | None:
    """For a position with no safe cell. None if every covered cell is a mine."""
    risks = analysis.risks
    if analysis.least_risk == 1.0:
        return None
    if analysis.layouts is not None:
        with suppress(OverBudgetError):
            return _choose(GuessPosition(position, analysis.layouts, risks))
    neighbours = neighbour_table(position.width, position.height)
    safest = min(analysis.covered, key=lambda cell: (rounded(risks[cell]), len(neighbours[cell])))
    return Guess(safest, "safest")


def _choose(board: GuessPosition) -> Guess:
    layouts = board.layouts
    fifty_fifty_cells = board.cells if layouts.count == 2 else true_fifty_fifty(board)
    if fifty_fifty_cells:
        return Guess(fifty_fifty_cells[0], "fifty-fifty", fifty_fifty_cells)
    search = Budget(_ENDGAME_WORK)
    for component in layouts.components:
        if _is_island(board, component):
            cells = safest_first(board, list(component.cells))
            cell = _search(board, [component], cells, component.fewest, search)
            if cell is not None:
                return Guess(cell, "island")
    guess = None
    if layouts.count > _SURE_TO_FINISH or len(board.cells) > _ENDGAME_CELLS:
        guess = _look_ahead(board)
        if guess.reason == "unavoidable":
            return guess
    if layouts.count <= _ENDGAME_LAYOUTS and len(board.cells) <= _ENDGAME_CELLS:
        cells = safest_first(board, board.cells)
        if guess is not None:
            cells.remove(guess.cell)
            cells.insert(0, guess.cell)
        cell = _search(board, layouts.components, cells, layouts.mines, search)
        if cell is not None:
            return Guess(cell, "endgame")
    return guess or _look_ahead(board)


def _is_island(board: GuessPosition, component: Component) -> bool:
    """Whether it is small, and neither the mine total nor any other cell says anything of it."""
    return (
        len(component.ways) == 1
        and component.ways[0] <= _ENDGAME_LAYOUTS
        and len(component.cells) < min(len(board.cells), _ENDGAME_CELLS)
        and all(component.cells.issuperset(board.around(cell)) for cell in component.cells)
    )


def _search(
    board: GuessPosition, components: list[Component], cells: list[int], mines: int, budget: Budget
) -> int | None:
    """The best of ``cells``, or the best of those that the budget reached."""
    best = None
    try:
        floating = [cell for cell in cells if not board.box_of[cell]]
        endgame = Endgame(board, cells, list_layouts(components, floating, mines, budget), budget)
        for cell in endgame.improvements():
            best = cell
    except OverBudgetError:
        return best
    return cells[0] if best is None else best


def _look_ahead(board: GuessPosition) -> Guess:
    budget = Budget(_LOOKAHEAD_WORK)
    fifty_fifties = PossibleFiftyFifties(board, budget)
    fifty_fifties.find()
    forced = [
        cell for cell in fifty_fifties.forced if not board.is_dead(cell, board.layouts, set())
    ]
    if forced:
        return Guess(safest_first(board, forced)[0], "unavoidable")
    ranked = rank_guesses(board, fifty_fifties, budget)
    if ranked:
        return Guess(ranked[0], "look-ahead")
    return Guess(safest_first(board, board.cells)[0], "safest")
