"""A chain's proof by contradiction, as a few consequences of supposing one cell."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from .solver.clues import deciding_pairs, without_known

if TYPE_CHECKING:
    from ..aliases import Cell
    from .solver.clues import Clue, Known

    Numbered = list[tuple[int, Clue]]

MOST_CONSEQUENCES = 5

Place = TypeVar("Place", int, "Cell")


@dataclass(frozen=True)
class Consequence(Generic[Place]):
    """What one or two ``numbers`` would make ``safe`` and ``mines``; or, with neither, their clash.

    docs/solver.md lists the kinds.
    """

    kind: str
    numbers: list[Place]
    safe: list[Place] = field(default_factory=list)
    mines: list[Place] = field(default_factory=list)


def follow(clues: Numbered, supposed: Known) -> list[Consequence[int]]:
    """The way from ``supposed`` to a clash. It is empty if that is long, or splits into cases."""
    known = dict(supposed)
    line: list[Consequence[int]] = []
    while True:
        left = [(at, without_known(clue, known)) for at, clue in clues]
        clash = _clash(left)
        if clash is not None:
            line = _needed_for(clash, line, dict(clues))
            return line if len(line) <= MOST_CONSEQUENCES else []
        step = _settle([(at, clue) for at, clue in left if clue[0]])
        if step is None:
            return []
        line.append(step)
        known |= dict.fromkeys(step.safe, 0) | dict.fromkeys(step.mines, 1)


def _clash(clues: Numbered) -> Consequence[int] | None:
    for at, (cells, need) in clues:
        if not 0 <= need <= len(cells):
            return Consequence("too-many" if need < 0 else "too-few", [at])
    for low, (low_cells, low_need) in clues:
        for high, (high_cells, high_need) in clues:
            if high_need > low_need + len(set(high_cells).difference(low_cells)):
                return Consequence("clash", [low, high])
    return None


def _settle(clues: Numbered) -> Consequence[int] | None:
    for at, (cells, need) in clues:
        if need == 0:
            return Consequence("full", [at], safe=list(cells))
        if need == len(cells):
            return Consequence("cramped", [at], mines=list(cells))
    for low, high, safe, mines in deciding_pairs([clue for _, clue in clues]):
        kind = "both" if safe and mines else "same" if safe else "more"
        return Consequence(kind, [clues[low][0], clues[high][0]], safe, mines)
    return None


def _needed_for(
    clash: Consequence[int], line: list[Consequence[int]], clues: dict[int, Clue]
) -> list[Consequence[int]]:
    kept = [clash]
    for step in reversed(line):
        read_later = {cell for later in kept for at in later.numbers for cell in clues[at][0]}
        if not read_later.isdisjoint(step.safe + step.mines):
            kept.insert(0, step)
    return kept
