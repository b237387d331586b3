"""Where on the screen a box hides the least."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Obstacle = tuple[int, int, int, int, int]
    """Its left, top, right and bottom, and the cost of hiding one of its pixels."""

_MARGIN = 8


def free_spot(
    size: tuple[int, int], screen: tuple[int, int], obstacles: list[Obstacle]
) -> tuple[int, int]:
    """The box's left and top. Among equals it takes the right, the middle or the left, and low."""
    width, height = size
    rightmost, lowest = screen[0] - width - _MARGIN, screen[1] - height - _MARGIN
    best = (-1, _MARGIN, _MARGIN)
    for left in (rightmost, (screen[0] - width) // 2, _MARGIN):
        column = [
            (top, bottom, cost * (min(end, left + width) - max(start, left)))
            for start, top, end, bottom, cost in obstacles
            if start < left + width and left < end
        ]
        edges = {top - height for top, _, _ in column} | {bottom for _, bottom, _ in column}
        for y in [lowest] + sorted([at for at in edges if 0 <= at < lowest], reverse=True):
            hidden = sum(
                cost * (min(bottom, y + height) - max(top, y))
                for top, bottom, cost in column
                if top < y + height and y < bottom
            )
            if not hidden:
                return left, y
            if best[0] < 0 or hidden < best[0]:
                best = (hidden, left, y)
    return best[1], best[2]
