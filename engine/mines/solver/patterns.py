"""The names that players give to runs of numbers along a wall."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .clues import Clue

_RUNS = ((1, 2, 2, 1), (1, 2, 1))


def pair_name(low_need: int, high_need: int) -> str | None:
    return f"1-{high_need}" if low_need == 1 and high_need in (1, 2) else None


def named_run(
    clues: dict[int, Clue], pair: tuple[int, int], width: int
) -> tuple[str, list[int], list[int], list[int]] | None:
    """The 1-2-1 or 1-2-2-1 that starts with this pair: its name, numbers, safe cells and mines."""
    first, second = pair
    step = second - first
    along_row = abs(step) == 1
    if not along_row and abs(step) != width:
        return None
    for needs in _RUNS:
        numbers = [first + step * place for place in range(len(needs))]
        if tuple(clues[at][1] if at in clues else 0 for at in numbers) != needs:
            continue
        cells = sorted({cell for at in numbers for cell in clues[at][0]})
        lines = [at // width if along_row else at % width for at in numbers + cells]
        number_lines, cell_lines = set(lines[: len(numbers)]), set(lines[len(numbers) :])
        if len(number_lines) == len(cell_lines) == 1:
            across = (lines[-1] - lines[0]) * (width if along_row else 1)
            # The mines face the 1s of a 1-2-1, and the 2s of a 1-2-2-1.
            facing = 1 if len(needs) == 3 else 2
            mines = sorted(at + across for at in numbers if clues[at][1] == facing)
            safe = [cell for cell in cells if cell not in mines]
            return "-".join(map(str, needs)), sorted(numbers), safe, mines
    return None
