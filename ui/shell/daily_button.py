"""The button that opens a game's daily, and says how it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform import routes
from ui.platform.dom import button, el
from ui.platform.language import t
from ui.shell.games import KINDS

if TYPE_CHECKING:
    from typing import Any

    from ui.game.dailies import Mark
    from ui.game.kind import GameKind
    from ui.platform.dom import Element

DAILY_KINDS = [kind for kind in KINDS if kind.daily_series]


def daily_button(kind: GameKind[Any], day: str) -> Element:
    """``day`` is as a link writes it."""
    route = f"#/{kind.name}{kind.daily_page}?day={day}"
    action = kind.daily_series + ("" if day == "today" else "-past")
    control = button(t("today." + kind.name), lambda: routes.visit(route), "", "daily", action)
    control.prepend(el("i", "emblem " + kind.name))
    control.append(el("small"))
    return control


def show_mark(control: Element, mark: Mark) -> None:
    control.setAttribute("data-mark", mark)
    control.lastChild.textContent = t("today.mark." + mark)
