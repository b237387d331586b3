"""A position in which a guess is needed, reduced to its undecided cells."""

from __future__ import annotations

from ..board import neighbour_table
from ..position import COVERED, Position
from .analysis import COUNTING_WORK
from .budget import Budget
from .clues import Cells
from .layouts import Layouts


class GuessPosition:
    """``risks`` and ``layouts`` cover the undecided cells; every other covered cell is a mine."""

    def __init__(self, position: Position, layouts: Layouts, risks: dict[int, float]) -> None:
        self.width = position.width
        self.height = position.height
        self.neighbours = neighbour_table(position.width, position.height)
        self.risks = {cell: risk for cell, risk in risks.items() if risk < 1.0}
        mines = {cell: 1 for cell, risk in risks.items() if risk == 1 and cell not in layouts.known}
        self.layouts = layouts.given([], mines, Budget(COUNTING_WORK)) or layouts
        self.box_of = {cell: box for _, box in self.layouts.box_risks for cell in box}
        self._numbers = position.numbers
        self._around: dict[int, Cells] = {}

    def around(self, cell: int) -> Cells:
        """A cell's undecided neighbours."""
        if cell not in self._around:
            risks = self.risks
            self._around[cell] = tuple([near for near in self.neighbours[cell] if near in risks])
        return self._around[cell]

    def is_open(self, cell: int) -> bool:
        return self._numbers[cell] != COVERED

    def is_dead(self, cell: int, layouts: Layouts, decided: set[int]) -> bool:
        """Whether clues already fix a cell's number. Quick, and so it misses some dead cells."""
        unsure = {near for near in self.around(cell) if near not in decided}
        while unsure:
            near = min(unsure)
            for component in layouts.components:
                if near in component.cells:
                    break
            else:
                return False
            groups = [set(cells) for cells, _ in component.clues if near in cells]
            if len(component.ways) == 1 and len(component.boxes) <= len(unsure) + 1:
                groups.append(set(component.cells))
            for group in groups:
                if group - unsure - decided <= {cell}:
                    unsure -= group
                    break
            else:
                return False
        return True
