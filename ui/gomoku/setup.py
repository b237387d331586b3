"""The dialog that sets up a game: opponent, rule, board, opening and clocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import (
    BLACK,
    COLOURS,
    HUMAN,
    LINK,
    MAX_SIZE,
    MIN_SIZE,
    RENJU,
    RENJU_SIZE,
    RULES,
    WHITE,
)
from ui.gomoku.opponent_card import level_options
from ui.platform import routes
from ui.platform.dom import button, el
from ui.platform.language import t
from ui.widgets.dialog import Dialog
from ui.widgets.forms import field, select, switch

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.aliases import Data
    from ui.platform.dom import Element

_MINUTES = (0, 1, 2, 3, 5, 10, 15, 30, 60, 120)
_INCREMENTS = (0, 1, 2, 3, 5, 10, 15, 30)


def size_options() -> list[tuple[int, str]]:
    return [(size, f"{size}×{size}") for size in range(MIN_SIZE, MAX_SIZE + 1)]


class SetupDialog:
    def __init__(self, chosen: Data, on_start: Callable[[Data], object]) -> None:
        self._chosen = chosen
        self._on_start = on_start
        opponents: list[tuple[Any, str]] = [(HUMAN, t("gomoku.two-players"))]
        if routes.can_link():
            opponents.append((LINK, t("gomoku.setup.link")))
        opponents += [
            (level, t("gomoku.setup.computer", level=name)) for level, name in level_options()
        ]
        openers = [(BLACK, t("gomoku.you")), (WHITE, t("gomoku.setup.opponent"))]
        self._rows = {
            "opponent": self._row("opponent", opponents),
            "colour": self._row("colour", [(c, t("gomoku.setup.colour." + c)) for c in COLOURS]),
            "opener": self._row("colour", openers, "opener"),
            "size": self._row("size", size_options()),
            "minutes": self._row("minutes", self._durations("minutes", _MINUTES)),
            "increment": self._row("increment", self._durations("increment", _INCREMENTS)),
        }
        swap2 = switch(chosen["opening"] == "swap2", self._set_swap2)
        swap2.name = "opening"
        rows = self._rows
        rules = [self._rule(rule) for rule in RULES]
        start = button(t("gomoku.setup.start"), self._start, style="primary", action="start")
        self._dialog = Dialog(
            t("gomoku.setup"),
            el("div", None, rows["opponent"], rows["colour"], rows["opener"]),
            el("fieldset", "rules", el("legend", None, t("gomoku.setup.rule")), *rules),
            el(
                "div",
                None,
                rows["size"],
                field(t("gomoku.opening.swap2"), swap2, t("gomoku.opening.swap2.note")),
                rows["minutes"],
                rows["increment"],
            ),
            actions=[button(t("app.cancel"), self._cancel), start],
            style="gomoku-setup",
        )
        self._update()
        self._dialog.show_modal()

    def _row(self, name: str, options: list[tuple[Any, str]], label: str = "") -> Element:
        control = select(options, self._chosen[name], lambda value: self._set(name, value))
        control.name = label or name
        return field(t("gomoku.setup." + (label or name)), control)

    def _durations(self, name: str, usual: tuple[int, ...]) -> list[tuple[int, str]]:
        """The usual amounts, and whichever a link has set."""
        amounts = sorted(set(usual) | {self._chosen[name]})
        key = "gomoku.setup." + name
        return [
            (count, t(key + (".amount" if count else ".none"), count=count)) for count in amounts
        ]

    def _rule(self, rule: str) -> Element:
        is_chosen = rule == self._chosen["rule"]
        radio = el("input", {"type": "radio", "name": "rule", "value": rule, "checked": is_chosen})
        radio.onchange = lambda _event: self._set("rule", rule)
        return field(t("gomoku.rule." + rule), radio, t("gomoku.rule." + rule + ".note"))

    def _set_swap2(self, is_on: bool) -> None:
        self._set("opening", "swap2" if is_on else "free")

    def _set(self, name: str, value: object) -> None:
        self._chosen[name] = value
        self._update()

    def _update(self) -> None:
        chosen, rows = self._chosen, self._rows
        # Under Swap2 the colours are settled on the board, and the setting says who opens.
        asked = "opener" if chosen["opening"] == "swap2" else "colour"
        for name in ("colour", "opener"):
            rows[name].hidden = chosen["opponent"] == HUMAN or name != asked
            rows[name].lastChild.value = chosen["colour"]
        rows["minutes"].hidden = chosen["opponent"] == LINK
        rows["increment"].hidden = rows["minutes"].hidden or not chosen["minutes"]
        is_renju = chosen["rule"] == RENJU
        size = rows["size"].lastChild
        size.disabled, size.value = is_renju, str(RENJU_SIZE if is_renju else chosen["size"])

    def _cancel(self) -> None:
        self._dialog.close()

    def _start(self) -> None:
        chosen = self._chosen
        if chosen["rule"] == RENJU:
            chosen["size"] = RENJU_SIZE
        self._dialog.close()
        self._on_start(chosen)
