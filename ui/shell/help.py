"""The Help menu's pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el
from ui.platform.language import t
from ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from typing import Any

    from ui.game.kind import GameKind
    from ui.platform.dom import Element
    from ui.widgets.screen import Screen

_ARROWS = {"ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓"}


def show_help(topic: str, kind: GameKind[Any], screen: Screen) -> None:
    if topic == "rules":
        content = _rules(kind)
    elif topic == "keys":
        content = [_keys(kind, screen)]
    else:
        content = [
            el("p", None, t("help.about." + part)) for part in ("what", "privacy", "licence")
        ]
    dialog = Dialog(t("help." + topic), *content, style="prose")
    dialog.body.tabIndex = 0  # so that the keyboard can scroll it
    dialog.show_modal()


def _rules(kind: GameKind[Any]) -> list[Element]:
    game = kind.name
    tutorial = el("a", {"href": f"#/{game}/puzzles?id=start"}, t("help.tutorial.link"))
    content = [el("p", None, tutorial)] if "puzzles" in kind.pages else []
    for topic in kind.help_topics:
        content.append(el("h3", None, t("help.topic." + topic)))
        content.append(el("p", None, t("help." + game + "." + topic)))
    return content


def _keys(kind: GameKind[Any], screen: Screen) -> Element:
    rows = [
        ("← ↑ ↓ →", t("keys.move")),
        ("Home End", t("keys.row-ends")),
        ("Ctrl+Home Ctrl+End", t("keys.corners")),
        ("PgUp PgDn", t("keys.page")),
    ]
    rows += [(keys, t(meaning)) for keys, meaning in kind.board_keys]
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
