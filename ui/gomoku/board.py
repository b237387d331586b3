"""The grid, dressed as a wooden Gomoku board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.notation import cell_name
from engine.gomoku.rules import EMPTY, other
from ui.gomoku import board_art
from ui.grid.intents import TOUCH, Intents
from ui.grid.view import Grid
from ui.platform.dom import el
from ui.platform.language import t
from ui.storage.browser import settings

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from engine.aliases import Cell
    from engine.gomoku.renju import Foul
    from engine.gomoku.state import State

_FINGER_PIXELS = 40
_HELP = ("hint", "ghost", "ghost-number", "label", "tone", "threat", "foul")


class GomokuBoard(Grid):
    """Shows a State. With ``on_point`` it takes moves; without, it is read-only.

    Where points are smaller than a finger a first tap only aims, which ``on_aim`` is told of.
    """

    def __init__(
        self,
        on_point: Callable[[Cell], object] | None = None,
        on_aim: Callable[[Cell | None], object] | None = None,
    ) -> None:
        self.confirms_taps = True
        self.forbidden: set[Cell] = set()
        self._on_point = on_point
        self._on_aim = on_aim
        self._aim: Cell | None = None
        self._mover = ""
        self._state_names = {
            state: t("gomoku.state." + state) for state in (EMPTY, "black", "white")
        }
        self._strokes: dict[str, list[tuple[Cell, Cell]]] = {}
        super().__init__(t("gomoku.board"), self._name, _Points(self._choose), "goban")
        self._lines = el("div", {"class": "goban-lines", "aria-hidden": "true"})
        self._overlay = el("div", {"class": "goban-strokes", "aria-hidden": "true"})
        self.surface.prepend(self._lines)
        self.surface.append(self._overlay)

    def show(self, state: State, numbers: bool | None = None) -> None:
        """Show a position, and drop the help that was shown for the one before.

        ``numbers`` overrides the player's setting for move numbers.
        """
        board = state.board
        self.clear_help()
        self._set_aim(None)
        if board.size != self.width:
            self._remarks.clear()
            self._strokes.clear()
            self._overlay.innerHTML = ""
            self.reset(board.size, board.size, EMPTY)
            self._lines.innerHTML = board_art.lines_markup(board.size)
        self.paint(board.states())
        self.set_status(state.status)
        stones = [cell for cell in state.stones if board[cell] != EMPTY]
        self._show_marks("last", stones[-1:])
        self._show_marks("win", state.winning_line)
        self.forbidden = state.forbidden()
        self._show_marks("forbidden", self.forbidden)
        self._stroke("win", _ends_of_rows(state.winning_line))
        is_numbered = settings.get("move_numbers") if numbers is None else numbers
        self._show_numbers(stones if is_numbered else [])
        self.set_mover("" if state.is_over or self._on_point is None else state.turn)
        if state.foul:
            self.show_foul(state.stones[-1], state.foul)

    def set_mover(self, colour: str) -> None:
        """The colour of the ghost stone under the pointer; none when no stone can be played."""
        self._mover = colour
        self.rows.setAttribute("data-mover", colour)

    def show_hint(self, cells: Iterable[Cell]) -> None:
        self._show_marks("hint", cells)

    def show_line(self, cells: list[Cell], first_colour: str) -> None:
        """Numbered ghost stones for moves yet to come."""
        colours = (first_colour, other(first_colour))
        indices = [self.index(cell) for cell in cells]
        self.mark("ghost", {index: colours[at % 2] for at, index in enumerate(indices)})
        numbers = {index: str(at + 1) for at, index in enumerate(indices)}
        self.mark("ghost-number", numbers if len(cells) > 1 else {})

    def show_labels(self, labels: dict[Cell, tuple[str, str]]) -> None:
        """Discs with a short text and a tone: ``plain``, ``good``, ``warn`` or ``bad``."""
        texts = {self.index(cell): label[0] for cell, label in labels.items()}
        self.mark("label", texts)
        self.mark("tone", {self.index(cell): label[1] for cell, label in labels.items()})
        self._remark("label", {index: ", " + text for index, text in texts.items()})

    def show_threats(self, threats: dict[Cell, tuple[str, str]]) -> None:
        """Points where a shape can be made, each as ``own`` or ``danger`` and in words."""
        self.mark("threat", {self.index(cell): threat[0] for cell, threat in threats.items()})
        self._remark("threat", {self.index(at): ", " + words for at, (_, words) in threats.items()})

    def show_foul(self, cell: Cell, foul: Foul) -> None:
        self.mark("foul", [self.index(cell)])
        self._stroke("foul", [(line[0], line[-1]) for line in foul.lines])

    def clear_help(self) -> None:
        for name in _HELP:
            self.mark(name, ())
            self._remark(name, {})
        self._stroke("foul", [])

    def _show_marks(self, name: str, cells: Iterable[Cell]) -> None:
        indices = [self.index(cell) for cell in cells]
        self.mark(name, indices)
        self._remark(name, dict.fromkeys(indices, t("gomoku.remark." + name)))

    def _show_numbers(self, stones: list[Cell]) -> None:
        numbers = {self.index(cell): str(number) for number, cell in enumerate(stones, 1)}
        self.element.toggleAttribute("data-numbered", bool(numbers))
        self.mark("number", numbers)
        self._remark("number", {index: ", " + number for index, number in numbers.items()})

    def _stroke(self, kind: str, ends: list[tuple[Cell, Cell]]) -> None:
        if ends != self._strokes.get(kind, []):
            self._strokes[kind] = ends
            strokes = [(name, a, b) for name, pairs in self._strokes.items() for a, b in pairs]
            self._overlay.innerHTML = board_art.strokes_markup(self.width, strokes)

    def _name(self, row: int, col: int, state: str) -> str:
        name = cell_name((row, col), self.width) + self._state_names[state]
        for remarks in self._remarks.values():
            name += remarks.get(row * self.width + col, "")
        return name

    def _choose(self, cell: Cell, device: str) -> None:
        if self._on_point is None:
            return
        is_playable = self._mover and self.state(self.index(cell)) == EMPTY
        is_legal = is_playable and cell not in self.forbidden
        is_unsure = device == TOUCH and self.confirms_taps and self.cell_size() < _FINGER_PIXELS
        if is_legal and is_unsure and cell != self._aim:
            self._set_aim(cell)
        else:
            self._set_aim(None)
            self._on_point(cell)

    def _set_aim(self, cell: Cell | None) -> None:
        if cell == self._aim:
            return
        self._aim = cell
        self.mark("aim", [] if cell is None else [self.index(cell)])
        last = self.width - 1
        cross = [((cell[0], 0), (cell[0], last)), ((0, cell[1]), (last, cell[1]))] if cell else []
        self._stroke("aim", cross)
        if self._on_aim:
            self._on_aim(cell)


class _Points(Intents):
    def __init__(self, choose: Callable[[Cell, str], None]) -> None:
        self._choose = choose

    def primary(self, cell: Cell, device: str) -> None:
        self._choose(cell, device)


def _ends_of_rows(cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    """The two ends of each row, where one stone has completed several."""
    rows: list[list[Cell]] = []
    for cell in cells:
        row = rows[-1] if rows else []
        if len(row) == 1 or (row and _step(row[-1], cell) == _step(row[0], row[1])):
            row.append(cell)
        else:
            rows.append([cell])
    return [(row[0], row[-1]) for row in rows]


def _step(start: Cell, end: Cell) -> Cell:
    return (end[0] - start[0], end[1] - start[1])
