"""Estimated risks for components too complex to count, by belief propagation.

Each clue sends each of its cells a message: the odds of a mine there, given the other clues'
messages to its other cells. One shared bias stands in for the mine total.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from .arithmetic import dot, total, widen
from .clues import ImpossibleError
from .series import tilted

if TYPE_CHECKING:
    from .clues import Clue
    from .component import Component

_MOST_SWEEPS = 30
_FEWEST_SWEEPS = 6
_CLUE_VISITS = 25_000
_MOST_ODDS = 160_000.0  # an estimate never claims certainty
_LEAST_ODDS = 1 / _MOST_ODDS
_LEAST_RISK = 1e-12


def estimate_risks(
    risks: list[float],
    cells: list[int],
    uncounted: list[Clue],
    counted: list[Component],
    mines: int,
) -> None:
    """Fill in the ``risks`` of ``cells``, which include the clues' own, to sum to ``mines``."""
    evidence = [1.0] * len(risks)
    all_messages = [[1.0] * len(held) for held, _ in uncounted]
    bias = _odds(mines, len(cells) - mines)
    for _ in range(min(max(_CLUE_VISITS // len(uncounted), _FEWEST_SWEEPS), _MOST_SWEEPS)):
        for clue, messages in zip(uncounted, all_messages):
            _update_messages(clue, messages, evidence, bias)
        for cell in cells:
            risks[cell] = _chance(evidence[cell] * bias)
        for component in counted:
            _set_biased_risks(risks, component, bias)
        bias *= _correction([risks[cell] for cell in cells], mines)
    _fit_total(risks, cells, mines)


def _update_messages(clue: Clue, messages: list[float], evidence: list[float], bias: float) -> None:
    cells, need = clue
    chances = [_chance(evidence[cell] / message * bias) for cell, message in zip(cells, messages)]
    # before[i][k] is the chance of k mines among the first i cells.
    before = [[1.0] + [0.0] * need]
    for chance in chances[:-1]:
        before.append(_with_cell(before[-1], chance))
    after = before[0]
    for place in reversed(range(len(cells))):
        odds = _odds(dot(before[place], after[-2::-1]), dot(before[place], after[::-1]))
        # Three quarters of the way to the new message: an undamped step can oscillate.
        half = sqrt(odds / messages[place])
        change = half * sqrt(half)
        messages[place] *= change
        evidence[cells[place]] *= change
        after = _with_cell(after, chances[place])


def _with_cell(counts: list[float], chance: float) -> list[float]:
    return [same + (fewer - same) * chance for same, fewer in zip(counts, [0.0] + counts)]


def _set_biased_risks(risks: list[float], component: Component, bias: float) -> None:
    terms = tilted([widen(ways) for ways in component.ways], bias)[0]
    weights = [term and max(term, _LEAST_ODDS) for term in terms]
    whole = total(weights)
    for box, box_risks in zip(component.boxes, component.risks):
        risk = dot(box_risks, weights) / whole
        for cell in box:
            risks[cell] = risk


def _correction(risks: list[float], mines: int) -> float:
    """A factor on the odds: about one cautious Newton step towards the right total."""
    slope = total([risk * (1 - risk) for risk in risks])
    step = min(max((mines - total(risks)) / (slope + _LEAST_RISK), -1.0), 1.0)
    return (2 + step) / (2 - step)


def _fit_total(risks: list[float], cells: list[int], mines: int) -> None:
    unsure = [cell for cell in cells if 0.0 < risks[cell] < 1.0]
    left = mines - [risks[cell] for cell in cells].count(1.0)
    if not 0 < left < len(unsure):
        raise ImpossibleError
    chances = [risks[cell] for cell in unsure]
    for _ in range(_MOST_SWEEPS):
        factor = _correction(chances, left)
        chances = [chance * factor / (1 - chance + chance * factor) for chance in chances]
        if abs(factor - 1) < _LEAST_RISK:
            break
    for cell, chance in zip(unsure, chances):
        risks[cell] = min(max(chance, _LEAST_RISK), 1 - _LEAST_RISK)


def _chance(odds: float) -> float:
    odds = min(max(odds, _LEAST_ODDS), _MOST_ODDS)
    return odds / (1 + odds)


def _odds(mine: float, safe: float) -> float:
    least = (mine + safe) * 1e-6
    return max(mine, least) / max(safe, least)
