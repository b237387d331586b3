"""A hint: a good move, why it is good, and the line when it wins by force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import threats
from engine.gomoku.notation import cell_name
from engine.gomoku.rules import LEVELS, other

from ..dialog import Dialog
from ..dom import Timer, el, fill
from ..language import t
from ..toast import announce
from ..workers import searcher
from . import words
from .computer import LOADING_PATIENCE_MS, new_seed, quick_steps

if TYPE_CHECKING:
    from engine.aliases import Cell, Data
    from engine.gomoku.state import State

    from ..dom import Element
    from ..workers.request import Request
    from .board import GomokuBoard


class Hint:
    """One hint for one position, in a panel beside the board until it is closed."""

    def __init__(self, state: State, board: GomokuBoard, notices: Element) -> None:
        self._state = state
        self._board = board
        self._request: Request | None = None
        self._patience = Timer(self._lose_patience)
        waiting = el("p", "note", t("gomoku.hint.thinking"))
        self.panel = Dialog(t("app.hint"), waiting, style="gomoku-hint", on_close=self._closed)
        self.panel.show_in(notices, take_focus=False)
        self._find()

    def _find(self) -> None:
        state = self._state
        shapes = threats.decisive_points(state.board, state.turn)
        fives = [cell for cell, shape in shapes.items() if shape == threats.FIVE]
        if fives:
            self._show_move(min(fives), [])
            return
        arguments: Data = {"position": state.position()}
        if state.opening.choices:
            arguments.update({"level": LEVELS, "seed": new_seed()})
        job = "gomoku.swap2" if state.opening.choices else "gomoku.hint"
        self._request = searcher.ask(job, arguments, self._answered, lambda _failure: self._guess())
        self._patience.start(LOADING_PATIENCE_MS)

    def _answered(self, answer: Data) -> None:
        self._stop()
        state = self._state
        if state.opening.choices:
            self._say(t("gomoku.hint.choice", choice=t("gomoku.choice." + answer["choice"])), [])
            return
        line = [(row, col) for row, col in answer["line"]]
        plies = answer["plies"]
        if plies > 0:
            outlook = t("gomoku.hint.forced-win", count=plies)
        elif plies < 0:
            outlook = t("gomoku.hint.lost", colour=words.colour_name(other(state.turn)))
        else:
            percent = round(answer["chance"] * 100)
            outlook = t("gomoku.hint.chance", colour=words.colour_name(state.turn), percent=percent)
        remarks = [outlook]
        if answer["foul"]:
            point = cell_name(answer["foul"], state.board.size)
            remarks.append(t("gomoku.hint.foul", point=point))
        self._show_move(line[0] if line else None, remarks)
        if plies > 0:
            self._show_line(line)

    def _lose_patience(self) -> None:
        """Give something now; the engine's answer replaces it if it does come."""
        if searcher.state != "ready":
            self._guess()

    def _guess(self) -> None:
        self._patience.cancel()
        step = quick_steps(self._state)[0]
        remarks = [t("gomoku.hint.quick")]
        if isinstance(step, str):
            self._say(t("gomoku.hint.choice", choice=t("gomoku.choice." + step)), remarks)
        else:
            self._show_move(step, remarks)

    def _show_move(self, cell: Cell | None, remarks: list[str]) -> None:
        if cell is None:
            self._say(t("gomoku.must-pass"), [])
            return
        state, board = self._state, self._board
        board.show_hint([cell])
        board.show_line([cell], state.turn)
        board.reveal(board.index(cell))
        self._say(explain(state, cell), remarks)

    def _show_line(self, line: list[Cell]) -> None:
        self._board.show_line(line, self._state.turn)
        names = [cell_name(cell, self._state.board.size) for cell in line]
        self.panel.body.append(el("p", "note", " ".join(names)))

    def _say(self, advice: str, remarks: list[str]) -> None:
        lines = [el("p", None, remark) for remark in remarks]
        fill(self.panel.body, el("p", None, el("strong", None, advice)), *lines)
        announce(" ".join([advice] + remarks))

    def _stop(self) -> None:
        self._patience.cancel()
        if self._request is not None:
            self._request.cancel()

    def _closed(self) -> None:
        self._stop()
        self._board.show_hint([])
        self._board.show_line([], self._state.turn)


def explain(state: State, cell: Cell) -> str:
    """What a move by the side to move does, in a sentence."""
    verb, shape = threats.purpose(state.board, cell, state.turn)
    point = cell_name(cell, state.board.size)
    if verb == "stops" and shape in (threats.FIVE, threats.OPEN_FOUR):
        return t("gomoku.hint.stops." + shape, point=point)
    return t("gomoku.hint." + verb, point=point, shape=t("gomoku.shape." + shape) if shape else "")
