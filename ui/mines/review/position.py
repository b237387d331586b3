"""The position of a .mine file, with its probabilities and the hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.mines import explain, play_board
from ui.mines.board import MinesBoard
from ui.mines.import_export import choose_file
from ui.platform.dom import button, el, set_flag
from ui.platform.language import t
from ui.review.cards import Card
from ui.review.frame import Hud, View
from ui.review.subject import Remark
from ui.widgets.screen import Command
from ui.widgets.toast import announce
from ui.workers import thinker

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell, Data
    from engine.mines.records import Content
    from ui.platform.dom import Element
    from ui.workers.request import Failure, Request


class PositionView(View):
    def __init__(self) -> None:
        self._request: Request | None = None
        self._shows = {"odds": True, "hint": False}
        self._hud = Hud("mines")
        self._board = MinesBoard()
        self._card = Card("review-verdict", t("review.position"))
        self._switches = {name: self._switch(name) for name in self._shows}
        self._play_button = button(t("review.mines.play-board"), self._play, "play")
        toolbar = el("div", "toolbar", self._switches["odds"], self._switches["hint"])
        toolbar.append(self._play_button)
        play = el(
            "div", "play", el("div", "table", self._hud.element, self._board.element, toolbar)
        )
        self.element = el("div", "stage review position", self._card.element, play)
        thinker.subscribe(self._show_progress)

    def start(self, content: Content) -> None:
        self._content = content
        self._question = {"position": str(content.position), "mines": content.mine_count}
        self._odds: list[tuple[int, int, float]] = []
        self._is_exact = True
        self._hint: Data | None = None
        size = {"width": content.width, "height": content.height, "count": content.mine_count}
        self._hud.show(t("review.position"), t("review.mines.size", **size))
        self._board.show_position(str(content.position))
        self._board.set_status("playing")
        self._play_button.hidden = not content.mines
        self._analyse()

    def stop(self) -> None:
        if self._request is not None:
            self._request.cancel()

    def menu(self) -> list[Command | None]:
        return [Command(t("mines.open-file"), choose_file)]

    def shortcuts(self) -> list[Command]:
        return [
            Command(t("review.odds"), lambda: self._toggle("odds"), "O"),
            Command(t("review.hint"), lambda: self._toggle("hint"), "T"),
        ]

    def _switch(self, name: str) -> Element:
        return button(t("review." + name), lambda: self._toggle(name), name, action=name)

    def _play(self) -> None:
        content = self._content
        play_board(content.width, content.height, content.mines)

    def _toggle(self, name: str) -> None:
        self._shows[name] = not self._shows[name]
        self._show()

    def _analyse(self) -> None:
        def got_odds(answer: Data) -> None:
            self._odds, self._is_exact = answer["cells"], answer["exact"]
            self._ask("mines.hint", got_hint)

        def got_hint(hint: Data) -> None:
            self._hint = hint
            self._show()

        self._ask("mines.probabilities", got_odds)

    def _ask(self, job: str, on_answer: Callable[[Data], None]) -> None:
        self._request = thinker.ask(job, dict(self._question), on_answer, self._failed)
        self._show()

    def _failed(self, failure: Failure) -> None:
        self._card.show_failure(t("review.position.failed"), failure, self._analyse)

    def _show(self) -> None:
        for name, switch in self._switches.items():
            set_flag(switch, "aria-pressed", self._shows[name])
        self._board.show_odds(self._odds if self._shows["odds"] else ())
        if self._hint is not None:
            remark = self._tally()
            roles: dict[Cell, str] = {}
            if self._shows["hint"]:
                remark.text, roles = explain.reason(self._hint, str(self._content.position))
            self._board.show_hint(roles)
            self._card.show(remark)
            announce(remark.words())
        self._show_progress()

    def _show_progress(self) -> None:
        if self._request is not None and self._request.is_open:
            is_ready = thinker.state == "ready"
            title = t("review.position.working" if is_ready else "review.loading")
            self._card.show_progress(title, thinker.progress)

    def _tally(self) -> Remark:
        chances = [chance for _, _, chance in self._odds]
        safe, mines = chances.count(0), chances.count(1)
        if safe:
            remark = Remark("good", t("review.position.safe", count=safe))
        else:
            key = "solved" if mines == len(chances) else "no-safe"
            remark = Remark("info", t("review.position." + key))
        remark.text = t("review.position.mines", count=mines)
        if not self._is_exact:
            remark.details.append(t("review.position.estimate"))
        return remark
