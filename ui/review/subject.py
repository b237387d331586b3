"""What the review screen asks of each game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Record
    from ui.grid.view import Grid
    from ui.platform.dom import Element
    from ui.review.chart import Curve
    from ui.widgets.screen import Command
    from ui.workers.slot import Slot


class Remark:
    """Words about a ``step`` of the game.

    ``tone`` is ``good``, ``plain``, ``info``, ``warn`` or ``bad``. A mistake can be tried again.
    ``link`` is a label and the step that it leads to. ``better`` is a cell that the text points to.
    """

    def __init__(
        self, tone: str, title: str, text: str = "", step: int = 0, is_mistake: bool = False
    ) -> None:
        self.tone = tone
        self.title = title
        self.text = text
        self.step = step
        self.is_mistake = is_mistake
        self.colour = ""  # of the side that moved, in Gomoku
        self.spoken = ""  # what only the marks on the board would tell otherwise
        self.details: list[str] = []
        self.link: tuple[str, int] | None = None
        self.better: Cell | None = None

    def words(self) -> str:
        """All that it says, as a screen reader should hear it."""
        return " ".join([self.title + ",", self.text, self.spoken] + self.details)


class Subject:
    """A game under review, as a row of steps. Step 0 is the board before any move."""

    is_timeline = False
    """Whether the chart runs along the clock rather than along the moves."""

    tool: Element = None
    """One more control for the toolbar."""

    def __init__(self, board: Grid) -> None:
        self.board = board
        self.times = [0]  # when each step is reached, in milliseconds
        self.progress = 0.0
        self.on_cell: Callable[[Cell], None] | None = None

    def load(self, record: Record) -> None:
        """Take up a game, and forget the one before. A damaged record raises InputError."""
        raise NotImplementedError

    def rest(self) -> None:
        """The screen is being left."""

    def choose(self, cell: Cell) -> None:
        """The board was clicked, which counts only during a second try."""
        if self.on_cell:
            self.on_cell(cell)

    def heading(self) -> tuple[str, str]:
        """What was played, and by whom."""
        raise NotImplementedError

    def place(self, step: int) -> str:
        """A step in a word or two, as a time or a move's number."""
        raise NotImplementedError

    def clock(self, step: int, time: int) -> str:
        """The readout above the board."""
        raise NotImplementedError

    def cell(self, step: int) -> Cell | None:
        """Where the step's move was made."""
        raise NotImplementedError

    def show(self, step: int, is_still: bool) -> None:
        """Paint a step. A still one also gets the marks that its remark speaks of."""
        raise NotImplementedError

    def show_time(self, time: int, since: int) -> None:
        """Paint what moves between steps."""

    def analyse(self, slot: Slot, on_news: Callable[[], None]) -> None:
        """Start judging. ``on_news`` follows each new result, the last with a ``verdict``."""
        raise NotImplementedError

    def verdict(self) -> Remark | None:
        """The whole game in a sentence, once it has been judged."""
        raise NotImplementedError

    def remark(self, step: int) -> Remark:
        raise NotImplementedError

    def moments(self) -> list[Remark]:
        """The steps that are worth a look, in order and in brief."""
        raise NotImplementedError

    def curve(self) -> Curve:
        raise NotImplementedError

    def figures(self) -> Element:
        return el("div")

    def pose(self, step: int) -> str:
        """Paint the board before a mistake, without marks, and return the task."""
        raise NotImplementedError

    def attempt(
        self, slot: Slot, step: int, cell: Cell, on_result: Callable[[Remark], None]
    ) -> None:
        """Judge another move in a mistake's place, if it can be played at all."""
        raise NotImplementedError

    def commands(self) -> list[Command | None]:
        """The game's own part of the menu."""
        return []
