"""Setting up a position, stone by stone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.game import new_record
from engine.gomoku.rules import BLACK, COLOURS, EMPTY, WHITE
from engine.gomoku.state import State

from ..dialog import Dialog
from ..dom import button, el, set_flag
from ..forms import field, select
from ..language import t
from ..toast import announce
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.gomoku.game import Game
    from engine.record import Record

    from ..dom import Element
    from .board import GomokuBoard

_TOOLS = (BLACK, WHITE, EMPTY)


class Editor:
    """A panel. While it is open the board shows its stones and ``put`` takes the clicks."""

    def __init__(
        self,
        game: Game,
        board: GomokuBoard,
        on_done: Callable[[Record], object],
        on_close: Callable[[], object],
    ) -> None:
        self._board = board
        self._on_done = on_done
        self._settings = {"size": game.size, "rule": game.settings["rule"], "turn": game.state.turn}
        # With no rule of its own, so that the draft shows no fouls.
        self._draft = State(new_record({"size": game.size}).settings, {})
        self._draft.board.points = list(game.state.board.points)
        self._tools = [self._tool_button(tool) for tool in _TOOLS]
        turns = [(colour, words.colour_name(colour)) for colour in COLOURS]
        turn = select(
            turns, game.state.turn, lambda colour: self._settings.update({"turn": colour})
        )
        turn.name = "turn"
        title = t("gomoku.editor")
        self.panel = Dialog(
            title,
            el("div", {"class": "segmented", "role": "group", "aria-label": title}, *self._tools),
            field(t("gomoku.editor.turn"), turn),
            actions=[
                button(t("gomoku.editor.clear"), self._clear, action="clear"),
                button(t("gomoku.editor.done"), self._finish, style="primary", action="done"),
            ],
            on_close=on_close,
        )
        self._choose(BLACK)

    def put(self, cell: Cell) -> None:
        """Use the tool here; on a stone of its own colour, that takes it away."""
        stones = self._draft.board
        stones[cell] = EMPTY if stones[cell] == self._tool else self._tool
        self.show()
        announce(self._board.cell_element(self._board.index(cell)).ariaLabel)

    def show(self) -> None:
        self._board.show(self._draft)
        self._board.set_mover(self._tool)

    def _tool_button(self, tool: str) -> Element:
        label = t("gomoku.editor." + tool)
        element = button(label, lambda: self._choose(tool), "close" if tool == EMPTY else "")
        element.setAttribute("data-tool", tool)
        if tool != EMPTY:
            element.prepend(words.stone(tool))
        return element

    def _choose(self, tool: str) -> None:
        self._tool = tool
        for index, element in enumerate(self._tools):
            set_flag(element, "aria-pressed", _TOOLS[index] == tool)
        self.show()

    def _clear(self) -> None:
        self._draft = State(new_record({"size": self._settings["size"]}).settings, {})
        self.show()

    def _finish(self) -> None:
        record = new_record(self._settings)
        record.layout = {colour: self._draft.board.cells(colour) for colour in COLOURS}
        self.panel.close()
        self._on_done(record)
