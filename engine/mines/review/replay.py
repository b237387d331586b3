"""A game as a list of changes, to step through in both directions. This module runs in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import DIGITS, unplayed

if TYPE_CHECKING:
    from ...record import Move
    from ..game import MinesRecord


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


class Replay:
    """``game`` shows the board after ``shown_frames`` frames; it takes no moves of its own."""

    def __init__(self, record: MinesRecord) -> None:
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
        self.shown_frames = len(self.frames)

    def seek(self, count: int) -> list[int]:
        """Show the board after ``count`` frames, and return the indices that may have changed."""
        states = self.game.states
        changed = []
        while self.shown_frames != count:
            is_forward = self.shown_frames < count
            frame = self.frames[self.shown_frames if is_forward else self.shown_frames - 1]
            for index, before, after in frame.changes:
                states[index] = after if is_forward else before
                changed.append(index)
            self.shown_frames += 1 if is_forward else -1
        self.game.status = self.frames[count - 1].status if count else "ready"
        return changed
