"""A game as a strip of changes that can be wound both ways. This module runs in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import DIGITS, unplayed

if TYPE_CHECKING:
    from ...record import Move, Record


class Frame:
    """A move that changed the board. ``ply`` is its place among all the moves, from 1."""

    def __init__(
        self, ply: int, move: Move, changes: list[tuple[int, str, str]], status: str, opened: int
    ) -> None:
        self.ply = ply
        self.move = move
        self.changes = changes  # index, state before, state after
        self.status = status
        self.opened = opened  # cells open so far


class Film:
    """``game`` shows the board after the first ``wound`` frames; it takes no moves of its own."""

    def __init__(self, record: Record) -> None:
        self.game = game = unplayed(record)
        self.frames: list[Frame] = []
        shown = list(game.states)
        opened = 0
        for ply, move in enumerate(record.line(), 1):
            changes = []
            for index in game.apply(move.kind, move.cell):
                changes.append((index, shown[index], game.states[index]))
                shown[index] = game.states[index]
                opened += shown[index] in DIGITS
            if changes:
                self.frames.append(Frame(ply, move, changes, game.status, opened))
        self.wound = len(self.frames)

    def wind(self, count: int) -> list[int]:
        """Show the board after ``count`` frames, and return the indices that may have changed."""
        states = self.game.states
        changed = []
        while self.wound != count:
            is_forward = self.wound < count
            frame = self.frames[self.wound if is_forward else self.wound - 1]
            for index, before, after in frame.changes:
                states[index] = after if is_forward else before
                changed.append(index)
            self.wound += 1 if is_forward else -1
        self.game.status = self.frames[count - 1].status if count else "ready"
        return changed
