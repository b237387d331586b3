"""The card beside the board that chooses its size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.settings import PRESETS, preset_name
from ui.platform.dom import button, el, icon, set_flag
from ui.platform.language import t
from ui.widgets.forms import field, switch

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.mines.match import MinesMatch
    from ui.platform.dom import Element

SIZE_NAMES = [preset[0] for preset in PRESETS] + ["custom"]


class BoardCard:
    def __init__(
        self,
        on_size: Callable[[str], object],
        on_no_guess: Callable[[bool], object],
        on_daily: Callable[[], object],
    ) -> None:
        def size_button(name: str) -> Element:
            return button(t("mines.size." + name), lambda: on_size(name), action="size-" + name)

        self._sizes = [size_button(name) for name in SIZE_NAMES]
        self._no_guess = switch(False, on_no_guess)
        self._daily = button(t("mines.daily"), on_daily, "calendar", action="daily")
        puzzles = el("a", {"class": "button", "href": "#/mines/puzzles"}, icon("puzzle"))
        puzzles.append(t("menu.puzzles"))
        self.element = el(
            "section",
            {"class": "card", "aria-label": t("mines.choose")},
            el("div", "segmented mines-sizes", *self._sizes),
            field(t("mines.no-guess"), self._no_guess, t("mines.no-guess.note")),
            el("div", "row mines-links", self._daily, puzzles),
        )

    def show(self, match: MinesMatch) -> None:
        chosen = chosen_board(match)
        for name, control in zip(SIZE_NAMES + ["daily"], self._sizes + [self._daily]):
            set_flag(control, "aria-pressed", name == chosen)
        self._no_guess.checked = match.no_guess


def chosen_board(match: MinesMatch) -> str:
    """One of ``SIZE_NAMES``, or ``daily``."""
    return "daily" if match.record.day else preset_name(*match.size)
