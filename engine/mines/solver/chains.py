"""The fewest clues that prove a cell."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ...sorting import stable_sorted
from .budget import Budget, OverBudgetError
from .clues import ImpossibleError, simplify, split
from .component import can_be_met, count_component
from .layouts import Layouts

if TYPE_CHECKING:
    from collections.abc import Callable

    from .clues import Clue, Known

    Refutes = Callable[[list[int]], bool]
    """Whether the clues at these places rule out what is supposed."""


def refutes_locally(clues: list[Clue], supposed: Known, budget: Budget) -> Refutes:
    """A test that needs no mine total."""

    def refutes(places: list[int]) -> bool:
        budget.spend(20 + 5 * len(places))
        try:
            parts = split(simplify([clues[place] for place in places], dict(supposed)))
        except ImpossibleError:
            return True
        return not all(can_be_met(part, budget) for part in parts)

    return refutes


def refutes_by_total(
    clues: list[Clue], supposed: Known, cells: int, mines: int, budget: Budget
) -> Refutes:
    """A test that knows that there are ``mines`` in ``cells`` unknown cells."""
    unconstrained = Layouts([], cells, mines, {})
    return lambda places: (
        unconstrained.given([clues[at] for at in places], supposed, budget) is None
    )


def mine_range(clues: list[Clue], supposed: Known, budget: Budget) -> tuple[int, int] | None:
    """The fewest and most mines in the clues' and the supposed cells; None if nothing fits."""
    known = dict(supposed)
    try:
        counted = [count_component(part, budget) for part in split(simplify(clues, known))]
    except ImpossibleError:
        return None
    fewest = sum(known.values()) + sum(component.fewest for component in counted)
    return fewest, fewest + sum(len(component.ways) - 1 for component in counted)


def trim(places: list[int], refutes: Refutes) -> list[int]:
    """Drop every clue that a proof can do without, the last ones first, while the budget lasts."""
    kept = list(places)
    with suppress(OverBudgetError):
        run = max(len(kept) // 2, 1)
        while run:
            for start in reversed(range(0, len(kept), run)):
                shorter = kept[:start] + kept[start + run :]
                if refutes(shorter):
                    kept = shorter
            run //= 2
    return kept


def smallest(places: list[int], refutes: Refutes, below: int, budget: Budget) -> list[int] | None:
    """The smallest proof among ``places`` if it has fewer than ``below`` clues.

    Whenever some clues fail to prove the claim, every proof must use one of the rest. So try the
    smallest hitting set of all such demands, and add a new demand each time it fails.
    """
    demands: list[list[int]] = []
    size = 0
    while size < below:
        choice = _hitting_set(demands, size, budget)
        if choice is None:
            size += 1
        elif refutes(choice):
            return choice
        else:
            rest = [place for place in places if place not in choice]
            demands.append(_must_stay_out(list(choice), rest, refutes))
            demands = stable_sorted(demands, key=len)
    return None


def _must_stay_out(insufficient: list[int], rest: list[int], refutes: Refutes) -> list[int]:
    """Add to ``insufficient`` as much of ``rest`` as proves nothing, and return the remainder."""
    if not refutes(insufficient + rest):
        insufficient += rest
        return []
    if len(rest) == 1:
        return rest
    middle = len(rest) // 2
    first = _must_stay_out(insufficient, rest[:middle], refutes)
    return first + _must_stay_out(insufficient, rest[middle:], refutes)


def _hitting_set(demands: list[list[int]], most: int, budget: Budget) -> list[int] | None:
    """At most ``most`` places that include one from each demand."""
    budget.spend(1 + len(demands))
    if not demands:
        return []
    if most:
        for place in demands[0]:
            others = _hitting_set([each for each in demands if place not in each], most - 1, budget)
            if others is not None:
                return [place] + others
    return None
