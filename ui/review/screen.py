"""The review screen: finds what its address names, and shows it."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.record import Record
from ui.platform import routes
from ui.platform.dom import el, fill
from ui.platform.language import error_text, t
from ui.review import handed_over
from ui.review.frame import View
from ui.review.view import GameView
from ui.storage import store
from ui.widgets.screen import Command, Screen

if TYPE_CHECKING:
    from engine.mines.records import Content
    from ui.mines.review.position import PositionView
    from ui.review.view import Reviewable


class ReviewScreen(Screen):
    def __init__(self, kind: Reviewable) -> None:
        super().__init__(kind.name)
        self._kind = kind
        self.element.className = "screen screen-review review-" + kind.name
        self._view = View()
        self._game_view: GameView | None = None
        self._position_view: PositionView | None = None
        self._visit = 0

    def enter(self, query: dict[str, str]) -> None:
        found = [subject for view, subject in handed_over if view == query.get("view")]
        if found and getattr(found[0], "game", "mines") == self.game_name:
            self._show(found[0])
        elif query.get("id"):
            asyncio.create_task(self._load(query["id"], self._visit))  # noqa: RUF006
        else:
            self._show_nothing(t("review.file-gone" if "view" in query else "review.nothing"))

    def leave(self) -> None:
        self._visit += 1
        self._view.stop()
        self._view = View()
        fill(self.element)

    def menu(self) -> list[Command | None]:
        back = Command(t("review.back"), lambda: routes.go("#/" + self.game_name))
        return [back, None] + self._view.menu()

    def shortcuts(self) -> list[Command]:
        return self._view.shortcuts()

    def visibility_changed(self, visible: bool) -> None:
        if not visible:
            self._view.pause()

    def open_file(self, name: str, data: bytes | str) -> None:
        if self.game_name == "mines":
            from ui.mines.import_export import read_file
        else:
            from ui.gomoku.review.game_review import read_file
        read_file(name, data)

    def open_text(self, text: str) -> None:
        self.open_file("", text)

    async def _load(self, identity: str, visit: int) -> None:
        record = await store.load_replay(identity)
        if visit != self._visit:
            return
        if record is None or record.game != self.game_name:
            self._show_nothing(t("review.not-kept"))
        else:
            self._show(record)

    def _show(self, subject: Record | Content) -> None:
        if not isinstance(subject, Record):
            from ui.mines.review.position import PositionView

            self._view = self._position_view = self._position_view or PositionView()
            fill(self.element, self._view.element)
            self._position_view.start(subject)
            return
        self._game_view = self._game_view or GameView(self._kind)
        fill(self.element, self._game_view.element)
        try:
            self._game_view.start(subject)
            self._view = self._game_view
        except InputError as error:
            self._show_nothing(error_text(error))

    def _show_nothing(self, reason: str) -> None:
        home = "#/" + self.game_name
        links = (
            el("a", {"class": "button primary", "href": home}, t("review.back")),
            el("a", {"class": "button", "href": home + "/stats"}, t("review.history")),
        )
        words = el("h2", None, t("review.empty")), el("p", None, reason)
        card = el("section", "card review-empty", words[0], words[1], el("div", "row", *links))
        fill(self.element, el("div", "page", card))
