"""A position in which a guess is needed, reduced to its undecided cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..board import neighbour_table
from .analysis import COUNTING_WORK, OPEN
from .budget import Budget

if TYPE_CHECKING:
    from ..position import Position
    from .clues import Cells
    from .layouts import Layouts


class GuessPosition:
    """``layouts`` cover the undecided ``cells``; every other covered cell is a mine.

    The ``frontier`` are those of them that are in a box; ``box_of`` the others is empty.
    """

    def __init__(self, position: Position, layouts: Layouts, risks: list[float]) -> None:
        self.width = position.width
        self.height = position.height
        self.neighbours = neighbour_table(position.width, position.height)
        self.risks = risks
        self.cells = [cell for cell, risk in enumerate(risks) if 0.0 < risk < 1.0]
        known = layouts.known
        mines = {cell: 1 for cell, risk in enumerate(risks) if risk == 1.0 and cell not in known}
        self.layouts = layouts.given([], mines, Budget(COUNTING_WORK)) or layouts
        self.box_of: list[Cells] = [()] * len(risks)
        for _, box in self.layouts.box_risks():
            for cell in box:
                self.box_of[cell] = box
        self.frontier = [cell for cell in self.cells if self.box_of[cell]]
        self._around: list[Cells | None] = [None] * len(risks)

    def around(self, cell: int) -> Cells:
        """A cell's undecided neighbours."""
        found = self._around[cell]
        if found is None:
            risks = self.risks
            found = tuple([near for near in self.neighbours[cell] if 0.0 < risks[near] < 1.0])
            self._around[cell] = found
        return found

    def is_open(self, cell: int) -> bool:
        return self.risks[cell] == OPEN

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
