"""The Help menu's pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el
from ui.platform.language import t
from ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from ui.platform.dom import Element
    from ui.widgets.screen import Screen

_RULE_TOPICS = {
    "mines": ("goal", "mouse", "touch", "chord", "learn", "records"),
    "gomoku": ("goal", "rules", "touch", "learn"),
}
_ARROWS = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓"}


def show_help(topic: str, screen: Screen) -> None:
    if topic == "rules":
        content = _rules(screen.game_name)
    elif topic == "keys":
        content = [_keys(screen)]
    else:
        content = [
            el("p", None, t("help.about." + part)) for part in ("what", "privacy", "licence")
        ]
    dialog = Dialog(t("help." + topic), *content, style="prose")
    dialog.body.tabIndex = 0  # so that the keyboard can scroll it
    dialog.show_modal()


def _rules(game: str) -> list[Element]:
    tutorial = el("a", {"href": f"#/{game}/puzzles?id=start"}, t("help.tutorial.link"))
    content = [el("p", None, tutorial)]
    for topic in _RULE_TOPICS[game]:
        content.append(el("h3", None, t("help.topic." + topic)))
        content.append(el("p", None, t("help." + game + "." + topic)))
    return content


def _keys(screen: Screen) -> Element:
    rows = [
        ("← ↑ ↓ →", t("keys.move")),
        ("Home End", t("keys.row-ends")),
        ("Ctrl+Home Ctrl+End", t("keys.corners")),
        ("PgUp PgDn", t("keys.page")),
        ("Enter Space", t("keys.play." + screen.game_name)),
    ]
    if screen.game_name == "mines":
        rows.append(("F", t("keys.flag")))
    for command in screen.menu() + list(screen.shortcuts()):
        if command and command.key:
            rows.append((_ARROWS.get(command.key, command.key), command.label))
    rows += [
        ("G", t("keys.game-menu")),
        ("H", t("keys.help-menu")),
        ("F1", t("help.rules")),
        ("?", t("help.keys")),
        ("Esc", t("app.close")),
    ]
    return el("dl", "keys", *[_key_row(keys, meaning) for keys, meaning in rows])


def _key_row(keys: str, meaning: str) -> Element:
    caps = [el("kbd", None, key) for key in keys.split()]
    return el("div", None, el("dt", None, meaning), el("dd", None, *caps))
