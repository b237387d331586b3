"""A puzzle, and the answer to any try at it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...aliases import Cell


class Puzzle:
    """A position with a few of the layouts that fit it.

    The layouts are chosen so that every cell which could go either way does, in one or another.
    So they give the answer, and an example to show whoever opens a cell that is not certain.
    """

    def __init__(self, picture: str, layouts: list[set[Cell]]) -> None:
        self.picture = picture
        self.layouts = layouts
        self.mines = len(layouts[0])
        self.covered = _cells_marked(picture, ".F")
        self.flags = _cells_marked(picture, "F")
        self.safe = [cell for cell in self.covered if self.layout_with_mine(cell) is None]

    @classmethod
    def from_fields(cls, fields: list[str]) -> Puzzle:
        """Read the rows, joined by ``/``, and then each layout as a bit for each covered cell."""
        picture = fields[0].replace("/", "\n")
        covered = _cells_marked(picture, ".F")
        masks = [int(field, 16) for field in fields[1:]]
        return cls(
            picture, [{cell for at, cell in enumerate(covered) if mask >> at & 1} for mask in masks]
        )

    def to_fields(self) -> list[str]:
        masks = [sum(1 << self.covered.index(cell) for cell in each) for each in self.layouts]
        return [self.picture.replace("\n", "/")] + [f"{mask:x}" for mask in masks]

    def is_mine(self, cell: Cell) -> bool:
        """Whether this cell is a mine for certain."""
        return all(cell in layout for layout in self.layouts)

    def layout_with_mine(self, cell: Cell) -> set[Cell] | None:
        """Mines that fit all that is shown, one of them here; None if the cell is safe."""
        for layout in self.layouts:
            if cell in layout:
                return layout
        return None


def _cells_marked(picture: str, marks: str) -> list[Cell]:
    rows = enumerate(picture.split("\n"))
    return [(row, col) for row, line in rows for col, mark in enumerate(line) if mark in marks]
