"""The app: shows the screen that the address names, and passes page-wide events to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.platform import language, routes
from ui.platform.dom import document, el, fill, focus, listen, root
from ui.platform.language import t
from ui.shell.header import Header
from ui.storage import settings, store
from ui.widgets.screen import Screen
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from ui.platform.dom import Event

_FIELDS = "input:not([type=checkbox],[type=range]), textarea, select"


class App:
    def __init__(self) -> None:
        # First the browser's language, in which to report settings that cannot be read.
        language.use("auto")
        settings.load()
        if settings.get("language") not in ("auto", language.current()):
            language.use(settings.get("language"))
        self._screen = Screen("mines")
        self._prefers_dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._apply_look()
        self._build()

        settings.watch(self._setting_changed)
        store.subscribe(self._results_changed)
        listen(self._prefers_dark, "change", lambda _event: self._apply_look())
        window = js.window
        listen(window, "hashchange", lambda _event: self._show_route())
        listen(window, "pagehide", lambda _event: self._screen.visibility_changed(False))
        listen(window, "pageshow", self._visibility_changed)
        listen(document, "visibilitychange", self._visibility_changed)
        listen(document, "keydown", self._key_down)
        listen(document, "pointerdown", self._close_menus)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._receive)
        listen(document, "paste", self._receive)

    def is_between_games(self) -> bool:
        return self._screen.is_between_games()

    def _build(self) -> None:
        self._screen.leave()
        self._screen = Screen("mines")
        self._screens: dict[tuple[str, str], Screen] = {}
        self._header = Header(lambda: self._screen)
        self._main = el("main", {"tabindex": -1})
        fill(document.getElementById("app"), self._header.element, self._main)
        self._show_route()

    def _show_route(self) -> None:
        game, page, query = routes.current()
        if game not in routes.GAMES or page not in routes.PAGES:
            if game:
                toast(t("app.unknown-page"))
            game, page, query = settings.get("last_game"), "", {}
            routes.replace("#/" + game)
        had_focus = self._main.contains(document.activeElement)
        self._screen.leave()
        self._close_overlays()
        if (game, page) not in self._screens:
            self._screens[game, page] = routes.make_screen(game, page)
        self._screen = self._screens[game, page]
        self._header.show_game(game)
        parts = [t("app.page." + page)] if page else []
        document.title = " · ".join(parts + [t("app.game." + game), t("app.name")])
        fill(self._main, self._screen.element)
        self._screen.enter(query)
        settings.change("last_game", game)
        if had_focus and not self._main.contains(document.activeElement):
            focus(self._main)

    def _close_overlays(self) -> None:
        for menu in self._header.menus:
            menu.close()
        modals = document.querySelectorAll("dialog.modal[open]")
        for index in range(modals.length):
            modals.item(index).close()

    def _apply_look(self) -> None:
        theme = settings.get("theme")
        if theme == "system":
            theme = "dark" if self._prefers_dark.matches else "light"
        root.setAttribute("data-theme", theme)
        root.style.setProperty("--zoom", str(settings.get("zoom") / 100))

    def _setting_changed(self, name: str) -> None:
        if name == "language":
            language.use(settings.get("language"))
            self._build()
            focus(self._header.element.lastChild)
        else:
            self._apply_look()
            self._screen.setting_changed(name)

    def _results_changed(self) -> None:
        self._screen.results_changed()

    def _visibility_changed(self, _event: Event) -> None:
        self._screen.visibility_changed(document.visibilityState != "hidden")

    def _close_menus(self, event: Event) -> None:
        for menu in self._header.menus:
            if menu.is_open and not menu.element.contains(event.target):
                menu.close()

    def _key_down(self, event: Event) -> None:
        if event.defaultPrevented:
            return
        key = _key_name(event)
        if key == "Escape" and not _is_modal_open():
            _close_panel()
        if _is_busy_elsewhere():
            return
        for menu in self._header.menus:
            if key in (menu.key, "Alt+" + menu.key):
                event.preventDefault()
                menu.close()
                menu.open()
                return
        screen = self._screen
        for command in screen.menu() + self._header.help_commands() + list(screen.shortcuts()):
            if command and command.key == key and command.enabled:
                event.preventDefault()
                self._close_overlays()
                command.run()
                return
        if key.startswith("Arrow") and event.target.matches("body, main"):
            cell = document.querySelector('[role=gridcell][tabindex="0"]')
            if cell is not None:
                event.preventDefault()
                cell.focus()

    def _receive(self, event: Event) -> None:
        if event.type == "paste" and _is_busy_elsewhere():
            return
        from ui.platform.files import receive

        receive(event, self._screen.open_file, self._screen.open_text)


def _close_panel() -> None:
    close = document.querySelector("dialog.panel[open]:last-of-type [data-action=close]")
    if close is not None:
        close.click()


def _is_modal_open() -> bool:
    return document.querySelector("dialog.modal[open]") is not None


def _is_busy_elsewhere() -> bool:
    """Whether keys belong to a field or to a modal dialog."""
    return _is_modal_open() or bool(document.activeElement.matches(_FIELDS))


def _key_name(event: Event) -> str:
    key: str = event.key or ""  # autofill sends none
    is_character = len(key) == 1
    if event.altKey and event.code.startswith("Key"):
        key = event.code[3:]  # Alt changes the character on a Mac
    name = key.upper() if is_character else key
    if event.ctrlKey or event.metaKey:
        return ("Ctrl+Shift+" if event.shiftKey else "Ctrl+") + name
    return "Alt+" + name if event.altKey else name
