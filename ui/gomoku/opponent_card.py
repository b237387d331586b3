"""The card that picks an opponent in one tap, and leads to the rest of the setup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import COLOURS, HUMAN, LEVELS
from ui.gomoku import words
from ui.platform.dom import button, el, set_flag
from ui.platform.language import t
from ui.storage.browser import settings
from ui.widgets.forms import select

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data
    from ui.platform.dom import Element


def usual_level() -> int:
    return min(max(int(settings.get("gomoku_level")), 1), LEVELS)


def level_options() -> list[tuple[int, str]]:
    levels = range(1, LEVELS + 1)
    return [(level, f"{level} · " + t(f"gomoku.level.{level}")) for level in levels]


class OpponentCard:
    def __init__(self, on_start: Callable[[Data], object], on_setup: Callable[[], object]) -> None:
        self._on_start = on_start
        self._shown: Data = {}
        self._people = button(t("gomoku.two-players"), self._choose_people, "person")
        self._computer = button(t("gomoku.vs-computer"), self._choose_computer, "computer")
        self._computer.setAttribute("data-action", "computer")
        self._level = select(level_options(), 0, lambda level: self._change({"opponent": level}))
        self._level.setAttribute("aria-label", t("gomoku.setup.level"))
        self._colours = [self._colour_button(colour) for colour in COLOURS]
        self._colour_group = _group(t("gomoku.setup.colour"), *self._colours)
        self._details = el("div", "opponent-details", self._level, self._colour_group)
        self._setup = button("", on_setup, "settings", action="setup")
        self._setup.title = t("gomoku.setup")
        self.element = el(
            "section",
            {"class": "card opponent", "aria-label": t("gomoku.setup")},
            _group(t("gomoku.setup.opponent"), self._people, self._computer),
            self._details,
            self._setup,
        )

    def show(self, chosen: Data) -> None:
        if chosen == self._shown:
            return
        self._shown = dict(chosen)
        is_computer = chosen["opponent"] != HUMAN
        set_flag(self._people, "aria-pressed", not is_computer)
        set_flag(self._computer, "aria-pressed", is_computer)
        self._details.hidden = not is_computer
        self._colour_group.hidden = chosen["opening"] == "swap2"
        self._level.value = str(chosen["opponent"])
        for index, colour in enumerate(COLOURS):
            set_flag(self._colours[index], "aria-pressed", colour == chosen["colour"])
        parts = [words.board_name(chosen)]
        if chosen["opening"] == "swap2":
            parts.append(t("gomoku.opening.swap2"))
        if chosen["minutes"]:
            parts.append(str(chosen["minutes"]) + "+" + str(chosen["increment"]))
        self._setup.lastChild.textContent = " · ".join(parts)

    def _colour_button(self, colour: str) -> Element:
        label = t("gomoku.play-as." + colour)
        element = button(label, lambda: self._change({"colour": colour}), style="icon-only")
        element.prepend(words.stone(colour))
        return element

    def _choose_people(self) -> None:
        self._change({"opponent": HUMAN})

    def _choose_computer(self) -> None:
        if self._shown["opponent"] == HUMAN:
            self._change({"opponent": usual_level()})

    def _change(self, changes: Data) -> None:
        if any(self._shown[name] != value for name, value in changes.items()):
            self._on_start(changes)


def _group(label: str, *buttons: Element) -> Element:
    return el("div", {"class": "segmented", "role": "group", "aria-label": label}, *buttons)
