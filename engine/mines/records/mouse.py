"""From a replay's mouse events to the moves of a record.

An event is ``(milliseconds, kind, x, y)``, in pixels from the board's corner. The kinds have
RAWVF's names: ``lc``, ``rc`` and ``mc`` press the left, right and middle button, ``lr``, ``rr``
and ``mr`` release it, ``mv`` moves, ``sc`` presses the left button with Shift and ``mt`` switches
question marks. EVF adds ``pf`` (a flag set before the start), ``cc`` (the second button goes
down) and ``l``, ``r``, ``m`` (that button changes state).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import CHORD, CLICK_CHORD, DIGITS, FLAG, MARK, OPEN, Game, new_record
from .content import MAX_HOURS, one_line, too_long

if TYPE_CHECKING:
    from ...aliases import Cell
    from .content import Content

    Event = tuple[int, str, int, int]

_POINTER_STEP = 10  # milliseconds; gaming mice report far more often than a screen can show


class Mouse:
    """Plays events on a board by the classic rules of the two buttons.

    They come one by one, since a list of 200,000 would slow all that MicroPython does.
    """

    def __init__(
        self, content: Content, cell_size: int, marks: bool = False, click_chords: bool = False
    ) -> None:
        self._content = content
        self._cell_size = cell_size
        self._marks = marks
        self._click_chords = click_chords
        self.game = Game(new_record(content.width, content.height, content.mine_count))
        self.game.lay(content.layout)
        self._left = self._right = self._middle = self._shift = False
        self._left_spent = False  # it has chorded, so its release opens nothing
        self._idle_right: Cell | None = None  # a wasted right click, unless it begins a chord
        self._start: int | None = None
        self._now = 0
        self._is_over = False
        self.last_time = 0  # of any event, as the file has it

    def take(self, time: int, kind: str, x: int, y: int) -> None:
        """Make the next event's move, up to the game's end, and keep the pointer's path."""
        self.last_time = time
        if self._is_over:
            return
        game, size = self.game, self._cell_size
        pointer = game.record.pointer
        if self._start is not None and time - self._start > self._now:
            self._now = time - self._start
            if self._now > MAX_HOURS * 3_600_000:
                raise too_long()
        if kind != "mv":
            cell = (y // size, x // size)
            self._act(kind, cell if game.contains(cell) else None)
            self._is_over = game.is_over
            if self._start is None and game.status != "ready":
                self._start = time
        elif pointer and self._now - pointer[-1][0] < _POINTER_STEP:
            return
        if self._start is not None and kind != "mt":
            across = min(max((x * 100 + 50) // size, 0), game.width * 100)
            down = min(max((y * 100 + 50) // size, 0), game.height * 100)
            pointer.append((self._now, across, down))

    def finish(self, player: str, program: str, stated_time: int | None = None) -> Content:
        """The content with its replay. A program's own time stands where it is credible."""
        record, content = self.game.record, self._content
        if self.game.status == "ready":  # nothing was opened, so there is only a board
            return content
        record.elapsed = self._now
        # Programs read the clock for the result and for the last event at slightly different times.
        if stated_time is not None and abs(stated_time - self._now) < 1000:
            record.elapsed = stated_time
            for move in record.moves:
                move.time = min(move.time, stated_time)
            if self.game.is_over:
                record.moves[-1].time = stated_time
            record.pointer = [(min(time, stated_time), x, y) for time, x, y in record.pointer]
        record.file_format = content.format
        record.player, record.program = one_line(player), one_line(program)
        content.record = record
        content.time = record.elapsed / 1000
        content.won = self.game.status == "won"
        return content

    def _act(self, kind: str, cell: Cell | None) -> None:
        if kind in ("l", "r", "m"):
            is_down = {"l": self._left, "r": self._right, "m": self._middle}[kind]
            kind += "r" if is_down else "c"
        if kind in ("lc", "sc"):
            self._left, self._shift, self._left_spent = True, kind == "sc", False
        elif kind == "cc":
            self._left = self._right = True
        elif kind == "lr":
            self._release_left(cell)
        elif kind == "rc":
            self._press_right(cell)
        elif kind == "rr":
            self._release_right(cell)
        elif kind == "pf":
            self._move(FLAG, cell)
        elif kind == "mt":
            self._marks = not self._marks
        else:
            self._middle = kind == "mc"
            if kind == "mr":
                self._move(CHORD, cell)

    def _release_left(self, cell: Cell | None) -> None:
        # Some programs begin to record only as the first click is released.
        was_down = self._left or not self.game.record.moves
        self._left = False
        if not was_down:
            return
        if self._right:
            self._idle_right = None
            self._move(CHORD, cell)
        elif not self._left_spent:
            chords = self._shift or (self._click_chords and self._is_open(cell))
            self._move(CLICK_CHORD if chords else OPEN, cell)

    def _press_right(self, cell: Cell | None) -> None:
        self._right = True
        if self._left:
            return
        if self._is_open(cell):
            self._idle_right = cell
        else:
            self._move(MARK if self._marks else FLAG, cell)

    def _release_right(self, cell: Cell | None) -> None:
        if self._right and self._left:
            self._left_spent = True
            self._move(CHORD, cell)
        else:
            self._move(MARK if self._marks else FLAG, self._idle_right)
        self._right, self._idle_right = False, None

    def _is_open(self, cell: Cell | None) -> bool:
        return cell is not None and self.game.states[self.game.index(cell)] in DIGITS

    def _move(self, kind: str, cell: Cell | None) -> None:
        if cell is not None:
            self.game.play(kind, cell, self._now)
