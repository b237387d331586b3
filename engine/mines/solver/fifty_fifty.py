"""Guesses that no later number can settle: those already there, and those that may form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...sorting import distinct

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .budget import Budget
    from .clues import Cells
    from .guess_position import GuessPosition

    _Swap = tuple[Cells, Cells]
    """Two groups of cells, either of which could be the mines."""

_LEAST_LOSS = 0.025  # a less likely 50/50 gives no credit to its witnesses
_MOST_MISSING = 3


def true_fifty_fifty(board: GuessPosition) -> list[int]:
    """Cells with two arrangements that look alike from every other cell; none if there are none."""
    partners: dict[int, list[int]] = {}
    for component in board.layouts.components:
        for cells, _ in component.clues:
            if len(cells) == 2:
                partners.setdefault(cells[0], []).append(cells[1])
                partners.setdefault(cells[1], []).append(cells[0])
    seen: set[int] = set()
    for start in sorted(partners):
        if start in seen:
            continue
        sides = {start: 1}
        linked = [start]
        for cell in linked:
            for partner in partners[cell]:
                if partner not in sides:
                    sides[partner] = -sides[cell]
                    linked.append(partner)
        seen.update(linked)
        if sum(sides.values()) == 0 and not _witnesses(board, sides):
            return sorted(linked)
    return []


def _witnesses(board: GuessPosition, sides: dict[int, int]) -> list[int]:
    """The other cells, mines apart, whose number depends on which side holds the mines."""
    balance: dict[int, int] = {}
    for cell, side in sides.items():
        for near in board.neighbours[cell]:
            balance[near] = balance.get(near, 0) + side
    return [
        cell
        for cell, difference in balance.items()
        if difference and cell not in sides and board.risks[cell] < 1.0
    ]


class PossibleFiftyFifties:
    """Pairs and squares of cells that become a 50/50 if their few witnesses are all mines.

    Half of such layouts are lost whenever the guess is taken, so one of its cells costs less to
    open now than its risk suggests.
    """

    def __init__(self, board: GuessPosition, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._found: dict[_Swap, float] = {}
        self._witness_credit: dict[int, float] = {}
        self.threatened: set[int] = set()
        self.forced: list[int] = []
        """Cells that are mines only in a 50/50, so that opening one now costs nothing."""

    def find(self) -> None:
        """Find the 50/50s that are close to forming, and what each would cost."""
        board = self._board
        for swap in distinct([swap for cell in board.frontier for swap in self._swaps(cell)]):
            cells = swap[0] + swap[1]
            witnesses = self._open_witnesses(swap)
            if witnesses is None or len(witnesses) > len(swap[0]):
                continue
            loss = self._loss(swap)
            self.forced += [cell for cell in cells if loss > board.risks[cell] - 1e-12]
            if loss > _LEAST_LOSS:
                self.threatened.update(list(cells) + witnesses)
                for cell in witnesses:
                    self._witness_credit[cell] = self._witness_credit.get(cell, 0.0) + loss

    def discount(self, cell: int) -> float:
        """How much of a cell's risk would be lost to a 50/50 anyway."""
        pairs = squares = 0.0
        for swap in self._swaps(cell):
            if len(swap[0]) == 1:
                pairs += self._loss(swap)
            else:
                squares = max(squares, self._loss(swap))
        risk = self._board.risks[cell]
        return min(pairs + squares + self._witness_credit.get(cell, 0.0), risk, 1 - risk)

    def _swaps(self, cell: int) -> Iterator[_Swap]:
        width, risks = self._board.width, self._board.risks
        around = self._board.around(cell)
        for near in around:
            low, high = sorted((cell, near))
            if low // width == high // width or low % width == high % width:
                yield (low,), (high,)
            else:
                left, right = sorted((low % width, high % width))
                top, bottom = low - low % width, high - high % width
                swap = (top + left, bottom + right), (top + right, bottom + left)
                if all(0.0 < risks[corner] < 1.0 for corner in swap[0] + swap[1]):
                    yield swap

    def _open_witnesses(self, swap: _Swap) -> list[int] | None:
        """The witnesses that are undecided, or None if the 50/50 cannot form or is far from it."""
        board = self._board
        witnesses = _witnesses(board, dict.fromkeys(swap[0], 1) | dict.fromkeys(swap[1], -1))
        if len(witnesses) > _MOST_MISSING or any(map(board.is_open, witnesses)):
            return None
        return witnesses

    def _loss(self, swap: _Swap) -> float:
        """Half the chance that this 50/50 forms."""
        if swap not in self._found:
            loss = 0.0
            witnesses = self._open_witnesses(swap)
            if witnesses is not None:
                layouts = self._board.layouts
                known = dict.fromkeys(witnesses + list(swap[0]), 1) | dict.fromkeys(swap[1], 0)
                formed = layouts.given([], known, self._budget)
                loss = formed.share_of(layouts) if formed else 0.0
            self._found[swap] = loss
        return self._found[swap]
