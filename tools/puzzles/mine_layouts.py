"""Tries mines cell by cell until they fit. It shares nothing with the solver, which it checks."""

from engine.aliases import Cell


def around(cell: Cell, height: int, width: int) -> list[Cell]:
    row, col = cell
    return [
        (near_row, near_col)
        for near_row in range(max(row - 1, 0), min(row + 2, height))
        for near_col in range(max(col - 1, 0), min(col + 2, width))
        if (near_row, near_col) != cell
    ]


def find_layout(picture: str, mines: int, cell: Cell, is_mine: bool) -> set[Cell] | None:
    """A layout that fits the numbers and the total, with ``cell`` as said; None if none does."""
    rows = picture.split()
    marks = {(row, col): mark for row, line in enumerate(rows) for col, mark in enumerate(line)}
    covered = {at for at, mark in marks.items() if not mark.isdigit()}
    sums = [
        (covered.intersection(around(at, len(rows), len(rows[0]))), int(mark))
        for at, mark in marks.items()
        if mark.isdigit()
    ]
    beside_numbers = set().union(*(cells for cells, _ in sums))
    sums.append((covered, mines))
    order = sorted(covered, key=lambda at: (at != cell, at not in beside_numbers, at))

    def extend(layout: set[Cell], decided: int) -> set[Cell] | None:
        undecided = set(order[decided:])
        if any(
            not 0 <= need - len(cells & layout) <= len(cells & undecided) for cells, need in sums
        ):
            return None
        if not undecided:
            return layout
        found = extend(layout, decided + 1)
        return extend(layout | {order[decided]}, decided + 1) if found is None else found

    return extend({cell} if is_mine else set(), 1)
