"""The tutorial: five tiny puzzles, each taken a step at a time. Every step has a sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...aliases import Cell

GROUP = "first-steps"
READ = "read"
FLAG = "flag"
OPEN = "open"


class Step:
    """Points at the ``shown`` cells, and waits until ``verb`` has been done to the ``goal``."""

    def __init__(self, verb: str, shown: list[Cell], goal: list[Cell]) -> None:
        self.verb = verb
        self.shown = shown
        self.goal = goal


class Lesson:
    def __init__(self, picture: str, mines: int, *steps: Step) -> None:
        self.picture = picture
        self.mines = mines
        self.steps = steps

    def place(self, pages_read: int, flags: set[Cell], found: list[Cell]) -> int:
        """Which step is due. A player who runs ahead is not called back to read or to flag."""
        for place, step in enumerate(self.steps):
            if step.verb == OPEN:
                is_done = all(cell in found for cell in step.goal)
            elif step.verb == FLAG:
                is_done = bool(found) or all(cell in flags for cell in step.goal)
            else:
                is_done = bool(found) or place < pages_read
            if not is_done:
                return place
        return len(self.steps) - 1


LESSONS = (
    Lesson(
        "111\n1F1\n11.",
        1,
        Step(READ, [(1, 1)], []),
        Step(READ, [(1, 2), (1, 1)], []),
        Step(OPEN, [(1, 2), (2, 2)], [(2, 2)]),
    ),
    Lesson(
        "1221\n1FF1\n12..",
        2,
        Step(OPEN, [(2, 1)], [(2, 2)]),
        Step(OPEN, [(1, 3)], [(2, 3)]),
    ),
    Lesson(
        "0111\n01.1\n01..",
        1,
        Step(FLAG, [(0, 1), (1, 2)], [(1, 2)]),
        Step(OPEN, [(1, 1)], [(2, 2)]),
        Step(OPEN, [(1, 3)], [(2, 3)]),
    ),
    Lesson(
        "02.\n02.\n02.\n01.",
        3,
        Step(FLAG, [(0, 1)], [(0, 2), (1, 2)]),
        Step(OPEN, [(1, 1)], [(2, 2)]),
    ),
    Lesson(
        "02..\n02..\n01..",
        3,
        Step(READ, [(0, 3), (1, 3), (2, 3)], []),
        Step(OPEN, [], [(2, 2)]),
    ),
)
