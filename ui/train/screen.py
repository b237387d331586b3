"""``#/GAME/train`` is the catalogue, and ``#/GAME/puzzles?id=…`` or ``?day=…`` one puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.days import read_day, write_day
from engine.errors import InputError
from engine.puzzle_file import read_entries
from ui.platform import routes
from ui.platform.assets import load_text
from ui.platform.dom import button, el, fill, listen
from ui.platform.language import error_text, t
from ui.storage.browser import store
from ui.train.catalogue import catalogue
from ui.train.tiles import move_focus
from ui.widgets.screen import Screen, loading
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from typing import Protocol

    from engine.puzzle_file import Entry
    from ui.train.puzzle_set import PuzzleSet
    from ui.train.view import PuzzleView
    from ui.widgets.screen import Command

    class HasPuzzles(Protocol):
        """The part of a GameKind that the puzzles need."""

        name: str

        def puzzle_set(self, entries: list[Entry]) -> PuzzleSet: ...


class PuzzlesScreen(Screen):
    fields = ("id", "day")

    def __init__(self, kind: HasPuzzles) -> None:
        super().__init__(kind.name)
        self._kind = kind
        self.element = el("div", "screen screen-puzzles")
        self.today_slot = el("div", "slot")
        self._puzzles: PuzzleSet | None = None
        self._view: PuzzleView | None = None
        self._query: dict[str, str] | None = None  # None while another screen is on show
        self._shows_puzzle = False
        self._retry = button(t("app.retry"), self._load, style="primary", action="retry")
        listen(self.element, "keydown", move_focus)

    def enter(self, query: dict[str, str]) -> None:
        self._query = query
        if self._puzzles is None:
            self._load()
        else:
            self._show(self._puzzles, query)

    def leave(self) -> None:
        self._query = None
        if self._view:
            self._view.stop()

    def menu(self) -> list[Command | None]:
        return self._view.commands() if self._view and self._shows_puzzle else []

    def is_between_games(self) -> bool:
        return not self._shows_puzzle

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.results_changed()

    def results_changed(self) -> None:
        if self._puzzles and not self._shows_puzzle and self._puzzles.refresh():
            self._show_catalogue(self._puzzles)

    def _load(self) -> None:
        fill(self.element, loading(t("puzzles.loading")))
        load_text(f"puzzles/{self.game_name}.txt", self._loaded, self._failed)

    def _loaded(self, text: str) -> None:
        if self._puzzles is not None:
            return
        try:
            self._puzzles = self._kind.puzzle_set(read_entries(text))
        except InputError as error:
            self._failed(error.code)
            return
        if self._query is not None:
            self._show(self._puzzles, self._query)

    def _failed(self, code: str = "puzzles.unloaded") -> None:
        if self._puzzles is None:
            message = el("p", {"role": "alert"}, t(code))
            card = el("div", "card", message, el("div", "row", self._retry))
            fill(self.element, el("div", "page", card))

    def _show(self, puzzles: PuzzleSet, query: dict[str, str]) -> None:
        puzzles.refresh()
        identity, day = query.get("id", "").strip().lower(), _read_day(query)
        entry = puzzles.of_day(day) if day else puzzles.find(identity)
        self._shows_puzzle = entry is not None
        if entry is None:
            if identity or day:
                toast(t("puzzles.unknown"))
            if query:
                routes.replace(puzzles.route())
            self._show_catalogue(puzzles)
            return
        if self._view is None:
            from ui.train.view import PuzzleView

            self._view = PuzzleView(puzzles)
        routes.replace(
            f"#/{puzzles.game}/puzzles?day={write_day(day)}" if day else puzzles.route(entry)
        )
        fill(self.element, self._view.element)
        self._view.show(entry, day)
        js.window.scrollTo(0, 0)

    def _show_catalogue(self, puzzles: PuzzleSet) -> None:
        fill(self.element, el("div", "page puzzle-catalogue", self.today_slot, *catalogue(puzzles)))


def _read_day(query: dict[str, str]) -> int:
    try:
        return read_day(query["day"], store.local.clock.day()) if "day" in query else 0
    except InputError as error:
        toast(error_text(error))
        return 0
