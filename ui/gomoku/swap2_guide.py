"""The panel that leads both players through Swap2."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.swap2 import (
    FIRST_CHOICE,
    LAST_CHOICE,
    PLACE_THREE,
    PLACE_TWO,
    TAKE_BLACK,
    TAKE_WHITE,
)
from ui.gomoku import words
from ui.platform.dom import button, document, el, fill, focus
from ui.platform.language import t
from ui.widgets.stage import panels_changed

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gomoku.game import Game
    from engine.match import Step
    from ui.gomoku.board import GomokuBoard
    from ui.platform.dom import Element

_STEPS = {PLACE_THREE: 1, FIRST_CHOICE: 2, PLACE_TWO: 3, LAST_CHOICE: 4}
_STONES = {TAKE_BLACK: "black", TAKE_WHITE: "white"}


class Swap2Guide:
    def __init__(
        self, play: Callable[[Step], object], board: GomokuBoard, notices: Element
    ) -> None:
        self._play = play
        self._board = board
        self._notices = notices
        self._element = el(
            "section", {"class": "card panel swap2", "aria-label": "Swap2", "tabindex": -1}
        )

    def show(self, game: Game) -> None:
        element = self._element
        state = game.state
        opening = state.opening
        if element.contains(document.activeElement):
            self._board.focus()
        if not opening.stage or state.is_over or (game.is_by_link and game.is_opponents_turn):
            element.remove()
            panels_changed(self._notices)
            return
        name = words.seat_name(game, state.seat_to_act)
        title = t("gomoku.swap2.step", step=_STEPS[opening.stage], name=name)
        if game.is_computers_turn:
            fill(element, el("h2", None, title), el("p", None, t("gomoku.swap2.computer")))
        else:
            choices = [self._choice(choice) for choice in opening.choices]
            fill(
                element,
                el("h2", None, title),
                el("p", "swap2-choose" if choices else None, words.situation(state)),
                el("p", "note", t("gomoku.swap2." + opening.stage + ".note")),
                el("div", "row", *choices) if choices else None,
            )
        self._notices.prepend(element)
        panels_changed(self._notices)
        if opening.choices and self._board.rows.contains(document.activeElement):
            focus(element)

    def _choice(self, choice: str) -> Element:
        label = t("gomoku.choice." + choice)
        element = button(label, lambda: self._play((choice, None)), action=choice)
        if choice in _STONES:
            element.prepend(words.stone(_STONES[choice]))
        return element
