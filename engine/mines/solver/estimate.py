"""Estimated risks for components too complex to count, by belief propagation.

Each clue sends each of its cells a message: the log odds of a mine there, given the other clues'
messages to its other cells. One shared bias stands in for the mine total.
"""

from __future__ import annotations

from math import exp, log
from operator import mul

from .clues import Clue, ImpossibleError
from .component import Component

_MOST_SWEEPS = 30
_FEWEST_SWEEPS = 6
_CLUE_VISITS = 25_000
_STEP = 0.7  # of the way to a new message; an undamped step can oscillate
_MAX_LOG_ODDS = 12.0  # an estimate never claims certainty


def estimate_risks(
    uncounted: list[Clue], counted: list[Component], floating: list[int], mines: int
) -> dict[int, float]:
    """A risk for each cell of the clues, components and ``floating``; they sum to ``mines``."""
    evidence = {cell: 0.0 for cells, _ in uncounted for cell in cells}
    all_messages = [[0.0] * len(cells) for cells, _ in uncounted]
    bias = _logit(
        mines / (len(evidence) + len(floating) + sum(len(each.cells) for each in counted))
    )
    risks: dict[int, float] = {}
    for _ in range(min(max(_CLUE_VISITS // len(uncounted), _FEWEST_SWEEPS), _MOST_SWEEPS)):
        for clue, messages in zip(uncounted, all_messages):
            _update_messages(clue, messages, evidence, bias)
        risks = {cell: _chance(odds + bias) for cell, odds in evidence.items()}
        risks.update(dict.fromkeys(floating, _chance(bias)))
        for component in counted:
            risks.update(_biased_risks(component, bias))
        bias += _correction(list(risks.values()), mines)
    return _fit_total(risks, mines)


def _update_messages(
    clue: Clue, messages: list[float], evidence: dict[int, float], bias: float
) -> None:
    cells, need = clue
    chances = [_chance(evidence[cell] - message + bias) for cell, message in zip(cells, messages)]
    # before[i][k] is the chance of k mines among the first i cells.
    before = [[1.0] + [0.0] * need]
    for chance in chances[:-1]:
        before.append(_with_cell(before[-1], chance))
    after = before[0]
    for place in reversed(range(len(cells))):
        if_mine = sum(map(mul, before[place], after[-2::-1]))
        if_safe = sum(map(mul, before[place], after[::-1]))
        change = _STEP * (_logit(if_mine / (if_mine + if_safe)) - messages[place])
        messages[place] += change
        evidence[cells[place]] += change
        after = _with_cell(after, chances[place])


def _with_cell(counts: list[float], chance: float) -> list[float]:
    return [same + (fewer - same) * chance for same, fewer in zip(counts, [0.0, *counts])]


def _biased_risks(component: Component, bias: float) -> dict[int, float]:
    logs = {extra: log(ways) + extra * bias for extra, ways in enumerate(component.ways) if ways}
    top = max(logs.values())
    weights = {extra: exp(max(value - top, -_MAX_LOG_ODDS)) for extra, value in logs.items()}
    total = sum(weights.values())
    return {
        cell: sum(risks[extra] * weight for extra, weight in weights.items()) / total
        for box, risks in zip(component.boxes, component.risks)
        for cell in box
    }


def _correction(risks: list[float], mines: int) -> float:
    """One cautious Newton step in log odds towards the right total."""
    slope = sum(risk * (1 - risk) for risk in risks)
    return min(max((mines - sum(risks)) / (slope + 1e-12), -1.0), 1.0)


def _fit_total(risks: dict[int, float], mines: int) -> dict[int, float]:
    unsure = [cell for cell, risk in risks.items() if 0.0 < risk < 1.0]
    left = mines - list(risks.values()).count(1.0)
    if not 0 < left < len(unsure):
        raise ImpossibleError
    chances = [risks[cell] for cell in unsure]
    for _ in range(_MOST_SWEEPS):
        factor = exp(_correction(chances, left))
        chances = [chance * factor / (1 - chance + chance * factor) for chance in chances]
        if abs(factor - 1) < 1e-12:
            break
    risks.update(zip(unsure, [min(max(chance, 1e-12), 1 - 1e-12) for chance in chances]))
    return risks


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-min(max(odds, -_MAX_LOG_ODDS), _MAX_LOG_ODDS)))


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return log(chance / (1 - chance))
