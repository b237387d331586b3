"""The card beside the board that chooses its size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.settings import PRESETS, preset_name
from ui.platform.dom import button, el, set_flag
from ui.platform.language import t
from ui.widgets.forms import field, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.mines.match import MinesMatch
    from ui.platform.dom import Element

SIZE_NAMES = [preset[0] for preset in PRESETS] + ["custom"]


class BoardCard:
    def __init__(
        self, on_size: Callable[[str], object], on_no_guess: Callable[[bool], object]
    ) -> None:
        def size_button(name: str) -> Element:
            return button(t("mines.size." + name), lambda: on_size(name), action="size-" + name)

        self._sizes = [size_button(name) for name in SIZE_NAMES]
        self._no_guess = switch(False, on_no_guess)
        self.element = el(
            "section",
            {"class": "card choices", "aria-label": t("mines.choose")},
            el("div", "mines-sizes", *self._sizes),
            field(t("mines.no-guess"), self._no_guess, t("mines.no-guess.note")),
        )

    def show(self, match: MinesMatch) -> None:
        chosen = chosen_board(match)
        for name, control in zip(SIZE_NAMES, self._sizes):
            set_flag(control, "aria-pressed", name == chosen)
        self._no_guess.checked = match.no_guess


def chosen_board(match: MinesMatch) -> str:
    """One of ``SIZE_NAMES``, or nothing for a daily board."""
    return "" if match.record.day else preset_name(*match.size)
