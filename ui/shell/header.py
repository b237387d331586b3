"""The bar at the top of every screen: the two games, the menus, language and settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform import language, late_sources, routes
from ui.platform.dom import button, el
from ui.platform.language import t
from ui.shell.games import KINDS
from ui.storage.browser import settings
from ui.widgets.menu import Menu
from ui.widgets.screen import Command

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.game.kind import GameKind
    from ui.widgets.screen import Screen


class Header:
    def __init__(self, current_screen: Callable[[], Screen]) -> None:
        self._screen = current_screen
        game_menu = Menu(t("menu.game"), "G", self._game_commands)
        help_menu = Menu(t("menu.help"), "H", self.help_commands)
        game_menu.neighbour, help_menu.neighbour = help_menu, game_menu
        self.menus = (game_menu, help_menu)
        self._tabs = {
            kind.name: el(
                "a", {"href": "#/" + kind.name, "class": "tab tab-" + kind.name}, kind.title()
            )
            for kind in KINDS
        }
        tabs = [self._tabs[kind.name] for kind in KINDS]
        self._kind = KINDS[0]
        other = _other_language()
        switch = button(language.NAMES[other], _switch_language, "language", "quiet", "language")
        switch.lang = other
        self.element = el(
            "header",
            "header",
            el("h1", "brand", el("span", None, t("app.name"))),
            el("nav", {"class": "tabs", "aria-label": t("app.games")}, *tabs),
            el("div", "menus", game_menu.element, help_menu.element),
            switch,
            button(t("settings.title"), _show_settings, "settings", "quiet icon-only", "settings"),
        )

    def show_game(self, kind: GameKind[Any]) -> None:
        self._kind = kind
        for name, tab in self._tabs.items():
            tab.setAttribute("aria-current", "page" if name == kind.name else "false")

    def help_commands(self) -> list[Command | None]:
        return [
            Command(t("help.rules"), lambda: self._show_help("rules"), "F1"),
            Command(t("help.tutorial"), self._show_tutorial, enabled="puzzles" in self._kind.pages),
            Command(t("help.keys"), lambda: self._show_help("keys"), "?"),
            None,
            Command(language.NAMES[_other_language()], _switch_language),
            Command(t("help.one-file"), lambda: self._show_help("one-file")),
            Command(t("help.about"), lambda: self._show_help("about")),
        ]

    def _game_commands(self) -> list[Command | None]:
        screen = self._screen()
        home = "#/" + screen.game_name
        commands, has_puzzles = screen.menu(), "puzzles" in self._kind.pages
        if routes.current()[1]:
            commands.append(Command(t("menu.back"), lambda: routes.go(home)))
        return commands + [
            None,
            Command(t("menu.puzzles"), lambda: routes.go(home + "/puzzles"), enabled=has_puzzles),
            Command(t("app.page.library"), lambda: routes.go(home + "/library")),
            Command(t("menu.statistics"), lambda: routes.go(home + "/stats")),
            Command(t("menu.data"), _show_data),
            Command(t("menu.settings"), _show_settings),
        ]

    def _show_tutorial(self) -> None:
        routes.go(f"#/{self._screen().game_name}/puzzles?id=start")

    def _show_help(self, topic: str) -> None:
        def show() -> None:
            from ui.shell.help import show_help

            show_help(topic, self._kind, self._screen())

        late_sources.when_loaded(show)


def _other_language() -> str:
    return "zh" if language.current() == "en" else "en"


def _switch_language() -> None:
    settings.change("language", _other_language())


def _show_settings() -> None:
    from ui.shell.settings_dialog import show_settings

    show_settings()


def _show_data() -> None:
    def show() -> None:
        from ui.shell.data_dialog import show_data_dialog

        show_data_dialog()

    late_sources.when_loaded(show)
