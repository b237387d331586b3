"""A game as a list of changes, to step through in both directions. This module runs in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import DIGITS, unplayed

if TYPE_CHECKING:
    from ...record import Move
    from ..game import Game, MinesRecord


class Frame:
    """A move that changed the board. ``ply`` is its place among all the moves, from 1.

    ``before`` and ``after`` have the state of each ``changed`` index. A tuple for each would take
    MicroPython half a second on the largest board.
    """

    def __init__(
        self, ply: int, move: Move, changed: list[int], before: list[str], game: Game, opened: int
    ) -> None:
        self.ply = ply
        self.move = move
        self.changed = changed
        self.before = [before[index] for index in changed]
        self.after = [game.states[index] for index in changed]
        self.status = game.status
        self.opened = opened  # cells open so far


class Replay:
    """``game`` shows the board after ``shown_frames`` frames; it takes no moves of its own."""

    def __init__(self, record: MinesRecord) -> None:
        self.game = game = unplayed(record)
        self.frames: list[Frame] = []
        shown = list(game.states)
        opened = 0
        for ply, move in enumerate(record.line(), 1):
            changed = game.apply(move.kind, move.cell)
            if changed:
                opened += sum([game.states[index] in DIGITS for index in changed])
                self.frames.append(Frame(ply, move, changed, shown, game, opened))
                for index in changed:
                    shown[index] = game.states[index]
        self.shown_frames = len(self.frames)

    def seek(self, count: int) -> list[int]:
        """Show the board after ``count`` frames, and return the indices that may have changed."""
        states = self.game.states
        changed = []
        while self.shown_frames != count:
            is_forward = self.shown_frames < count
            frame = self.frames[self.shown_frames if is_forward else self.shown_frames - 1]
            wanted = frame.after if is_forward else frame.before
            for place in range(len(wanted)):
                states[frame.changed[place]] = wanted[place]
            changed += frame.changed
            self.shown_frames += 1 if is_forward else -1
        self.game.status = self.frames[count - 1].status if count else "ready"
        return changed
