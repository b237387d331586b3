"""Finds the easiest line of reasoning to a cell, one deduction at a time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...sorting import distinct, stable_sorted
from . import chains
from .budget import Budget, OverBudgetError
from .clues import clues_by_cell, covered_cells, deciding_pairs, read_clues, without_known
from .patterns import named_run, pair_name

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..position import Position
    from .clues import Clue, Known

KINDS = ONE_NUMBER, TWO_NUMBERS, CHAIN, MINE_COUNT = (
    "one-number",
    "two-numbers",
    "chain",
    "mine-count",
)
"""From the easiest to the hardest."""

_EFFORT = {ONE_NUMBER: 1, TWO_NUMBERS: 10, CHAIN: 100, MINE_COUNT: 1000}
_PROOF_WORK = 600_000
_SHORTEST_CHAIN = 3


@dataclass(eq=False)
class Deduction:
    """``numbers`` prove ``safe`` and ``mines``, once the cells in ``given`` are known."""

    kind: str
    numbers: list[int]
    safe: list[int]
    mines: list[int]
    given: Known
    pattern: str | None = None
    figures: dict[str, int] = field(default_factory=dict)


class Prover:
    """Reasons forward from the numbers, keeping the deduction behind every cell it learns.

    ``risks`` says what is provable. ``assumed`` mines are taken as known without a deduction.
    """

    def __init__(self, position: Position, risks: list[float], assumed: Iterable[int] = ()) -> None:
        self._open = read_clues(position)
        self.clues = dict(self._open)
        self.known: Known = dict.fromkeys(assumed, 1)
        self._position = position
        self._risks = risks
        self._reasons: dict[int, Deduction] = {}
        self._order: dict[Deduction, int] = {}
        self._budget = Budget(_PROOF_WORK)

    def prove_any(self, targets: list[int]) -> Deduction:
        """The easiest deduction of one of these cells, which must all be provable."""
        wanted = set(targets)
        found = [self._reasons[cell] for cell in targets if cell in self._reasons]
        while not found:
            self._reduce()
            deductions = self._single_numbers() or self._pairs()
            if not deductions:
                deductions = [self._chain(targets) or self._count(targets)]
            found = [each for each in deductions if not wanted.isdisjoint(each.safe + each.mines)]
            for deduction in stable_sorted(deductions, key=self._effort):
                self._learn(deduction)
        return min(found, key=self._effort)

    def line_to(self, last: Deduction) -> list[Deduction]:
        """The deductions that ``last`` depends on, in an order that works, and then itself."""
        line = [last]
        seen = {last}
        for deduction in line:
            for cell in deduction.given:
                reason = self._reasons.get(cell)
                if reason is not None and reason not in seen:
                    seen.add(reason)
                    line.append(reason)
        return sorted(line[1:], key=lambda each: self._order[each]) + [last]

    def _effort(self, deduction: Deduction) -> tuple[int, int, int]:
        """Less is easier; among equals, prefer the one that opens more."""
        effort = sum(_EFFORT[each.kind] for each in self.line_to(deduction))
        return effort, len(deduction.given), -len(deduction.safe)

    def _learn(self, deduction: Deduction) -> None:
        self._order[deduction] = len(self._order)
        for value, cells in enumerate((deduction.safe, deduction.mines)):
            for cell in cells:
                if cell not in self.known:
                    self.known[cell] = value
                    self._reasons[cell] = deduction

    def _reduce(self) -> None:
        reduced = [(at, without_known(clue, self.known)) for at, clue in self._open]
        self._open = [(at, clue) for at, clue in reduced if clue[0]]

    def _deduce(
        self,
        kind: str,
        numbers: list[int],
        safe: list[int],
        mines: list[int],
        pattern: str | None = None,
    ) -> Deduction:
        known = self.known
        given = {cell: known[cell] for at in numbers for cell in self.clues[at][0] if cell in known}
        if kind == ONE_NUMBER:
            # To prove safe cells a number needs only its mines; to prove mines, only its safe ones.
            given = {cell: value for cell, value in given.items() if value == bool(safe)}
        return Deduction(kind, numbers, safe, mines, given, pattern)

    def _single_numbers(self) -> list[Deduction]:
        found = []
        for at, (cells, need) in self._open:
            if need == 0:
                found.append(self._deduce(ONE_NUMBER, [at], list(cells), []))
            elif need == len(cells):
                found.append(self._deduce(ONE_NUMBER, [at], [], list(cells)))
        return found

    def _pairs(self) -> list[Deduction]:
        numbers, clues = [at for at, _ in self._open], [clue for _, clue in self._open]
        by_number = dict(self._open)
        found = []
        for low, high, safe, mines in deciding_pairs(clues):
            pair = numbers[low], numbers[high]
            run = named_run(by_number, pair, self._position.width)
            if run is None:
                name = pair_name(clues[low][1], clues[high][1])
                found.append(self._deduce(TWO_NUMBERS, list(pair), safe, mines, name))
            else:
                found.append(self._deduce(TWO_NUMBERS, run[1], run[2], run[3], run[0]))
        return found

    def _distinct_clues(self) -> tuple[list[int], list[Clue]]:
        number_of = {clue: at for at, clue in self._open}
        clues = distinct([clue for _, clue in self._open])
        return [number_of[clue] for clue in clues], clues

    def _opposite(self, cell: int) -> Known:
        return {cell: 1 - int(self._risks[cell])}

    def _chain(self, targets: list[int]) -> Deduction | None:
        numbers, clues = self._distinct_clues()
        holders = clues_by_cell(clues)
        budget = self._budget
        proofs = []
        for cell in _one_of_each_box([cell for cell in targets if cell in holders], holders):
            nearby = _outwards(holders[cell], clues, holders)
            refutes = chains.refutes_locally(clues, self._opposite(cell), budget)
            with suppress(OverBudgetError):
                reach = _SHORTEST_CHAIN
                while reach < len(nearby) and not refutes(nearby[:reach]):
                    reach *= 2
                if refutes(nearby[:reach]):
                    proofs.append((chains.trim(nearby[:reach], refutes), cell, nearby, refutes))
        if not proofs:
            return None
        proofs = stable_sorted(proofs, key=lambda proof: len(proof[0]))
        best, proven = proofs[0][:2]
        with suppress(OverBudgetError):
            for _, cell, nearby, refutes in proofs:
                if len(best) > _SHORTEST_CHAIN:
                    shorter = chains.smallest(nearby, refutes, len(best), budget)
                    if shorter is not None:
                        best, proven = shorter, cell
        chain = [clues[place] for place in best]
        settled = {proven}
        with suppress(OverBudgetError):
            spare = Budget(_PROOF_WORK // 10)
            for cell in distinct([cell for cells, _ in chain for cell in cells]):
                if self._risks[cell] in (0.0, 1.0):
                    refutes = chains.refutes_locally(chain, self._opposite(cell), spare)
                    if refutes(list(range(len(chain)))):
                        settled.add(cell)
        return self._deduce(
            CHAIN, sorted(numbers[at] for at in best), *self._safe_and_mines(settled)
        )

    def _safe_and_mines(self, cells: Iterable[int]) -> tuple[list[int], list[int]]:
        ordered = stable_sorted(cells)
        safe = [cell for cell in ordered if self._risks[cell] == 0.0]
        return safe, [cell for cell in ordered if self._risks[cell] == 1.0]

    def _count(self, targets: list[int]) -> Deduction:
        numbers, clues = self._distinct_clues()
        unknown = [cell for cell in covered_cells(self._position) if cell not in self.known]
        left = self._position.mines - sum(self.known.values())
        holders = clues_by_cell(clues)
        budget = Budget(_PROOF_WORK)
        proofs = []
        boxes = _one_of_each_box(targets, holders)
        # Cells away from the numbers come first: theirs is the argument that players know.
        for cell in stable_sorted(boxes, key=lambda cell: len(holders.get(cell, ()))):
            supposed = self._opposite(cell)
            refutes = chains.refutes_by_total(clues, supposed, len(unknown), left, budget)
            widest_first = stable_sorted(range(len(clues)), key=lambda at: -clues[at][1])
            proofs.append((chains.trim(widest_first, refutes), cell))
        places, proven = min(proofs, key=lambda proof: len(proof[0]))
        used = [clues[place] for place in places]
        holders = clues_by_cell(used)
        alike = [cell for cell in unknown if holders.get(cell) == holders.get(proven)]
        safe, mines = self._safe_and_mines(alike)
        pattern, figures = _count_argument(used, self._opposite(proven), len(unknown), left)
        given = dict(self.known)
        if pattern == "none-left":
            given = {cell: value for cell, value in given.items() if value}
        chosen = sorted(numbers[place] for place in places)
        return Deduction(MINE_COUNT, chosen, safe, mines, given, pattern, figures)


def _one_of_each_box(cells: list[int], holders: dict[int, list[int]]) -> list[int]:
    """Cells of one box have the same proofs."""
    boxes = [tuple(holders.get(cell, ())) for cell in cells]
    cell_of = dict(zip(boxes, cells))
    return [cell_of[box] for box in distinct(boxes)]


def _outwards(start: list[int], clues: list[Clue], holders: dict[int, list[int]]) -> list[int]:
    """The places of a component's clues, the nearest to ``start`` first."""
    places, seen = list(start), set(start)
    for place in places:
        for cell in clues[place][0]:
            places += [other for other in holders[cell] if other not in seen]
            seen.update(holders[cell])
    return places


def _count_argument(
    clues: list[Clue], supposed: Known, unknown: int, left: int
) -> tuple[str | None, dict[str, int]]:
    """Why the mine total rules out the supposed cell, if a simple bound does."""
    figures = {"left": left}
    if left in (0, unknown):
        return ("all-mines" if left else "none-left"), figures
    try:
        reach = chains.mine_range(clues, supposed, Budget(_PROOF_WORK))
    except OverBudgetError:
        reach = None
    if reach is not None:
        held = {cell for cells, _ in clues for cell in cells}
        fewest, most = reach[0], reach[1] + unknown - len(held.union(supposed))
        if fewest > left:
            if held.isdisjoint(supposed) and all(supposed.values()):
                return "all-needed", figures
            figures = {"left": left, "needed": fewest}
            return "too-many", figures
        if most < left:
            figures = {"left": left, "room": most}
            return "too-few", figures
    return None, figures
