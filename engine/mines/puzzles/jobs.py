"""The puzzle screen's worker job."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import hints
from ..jobs import as_data
from ..position import Position

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...aliases import Pair
    from ..answers import HintData


def explain(position: str, mines: int, cells: Sequence[Pair]) -> HintData | None:
    """The shortest proof that one of ``cells`` is safe or a mine, as a hint; None if none is."""
    board = Position.parse(position, mines)
    proofs = [hints.prove(board, (row, col)) for row, col in cells]
    found = [proof for proof in proofs if proof is not None]
    return as_data(min(found, key=effort)) if found else None


def effort(proof: hints.Hint) -> int:
    """How much there is to think about: a step counts by the square of the numbers it joins."""
    return sum((len(step.numbers) + 2 * (step.kind == "mine-count")) ** 2 for step in proof.steps)
