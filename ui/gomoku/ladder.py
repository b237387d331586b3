"""The computer's levels as a ladder of opponents: who has been beaten, and who comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import LEVELS

if TYPE_CHECKING:
    from ui.storage.history import History


def beaten(history: History) -> set[int]:
    """The levels against which there is a ranked win, on any board and under any rule."""
    opponents = [(name.split("/")[-1], name) for name in history.categories()]
    return {
        int(at) for at, name in opponents if at.isdigit() and history.standing(name).ranked_rows
    }


def next_level(levels_beaten: set[int]) -> int:
    """The one above the best that was beaten, or 0 at the top."""
    level = max(levels_beaten | {0}) + 1
    return level if level <= LEVELS else 0
