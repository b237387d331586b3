"""The position of a .mine file, with its probabilities and the hint."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.mines.game import Game
from ui.mines import explain, jobs
from ui.mines.board import MinesBoard
from ui.mines.odds import OddsOverlay
from ui.mines.sharing import play_board
from ui.platform.dom import button, el, set_flag
from ui.platform.language import t
from ui.review.cards import Card
from ui.review.frame import Hud, View
from ui.review.game_review import Remark
from ui.widgets.screen import Command
from ui.widgets.toast import announce
from ui.workers.slot import Slot

if TYPE_CHECKING:
    from engine.aliases import Cell
    from engine.mines.answers import HintData, Odds
    from engine.mines.game import MinesRecord
    from engine.record import Record
    from ui.mines.import_export import MinesFiles
    from ui.workers.request import Failure


class PositionView(View):
    def __init__(self, files: MinesFiles) -> None:
        self._files = files
        self._slot = Slot(self._failed, self._show_progress)
        self._shows_hint = False
        self._hint: HintData | None = None
        self._hud = Hud("mines")
        self._board = MinesBoard()
        self._card = Card("review-verdict", t("review.position"))
        odds = button(t("review.odds"), self._toggle_odds, "odds", action="odds")
        self._odds = OddsOverlay(self._board, odds, self._slot, self._got_odds)
        self._hint_switch = button(t("review.hint"), self._toggle_hint, "hint", action="hint")
        self._play_button = button(t("review.mines.play-board"), self._play, "play")
        toolbar = el("div", "toolbar", odds, self._hint_switch, self._play_button)
        play = el(
            "div", "play", el("div", "board-card", self._hud.element, self._board.element, toolbar)
        )
        self.element = el("div", "stage review position", self._card.element, play)

    def start(self, record: Record) -> None:
        game = self._game = Game(cast("MinesRecord", record))
        self._position, self._hint = game.record.position, None
        size = {"width": game.width, "height": game.height, "count": game.mines}
        self._hud.show(t("review.position"), t("review.mines.size", **size))
        self._board.show_position(self._position)
        self._board.set_status("playing")
        self._play_button.hidden = not game.numbers
        self._odds.clear()
        self._odds.turn(True)
        self._odds.follow(lambda: self._position, game.mines)
        self._show()

    def stop(self) -> None:
        self._slot.cancel()

    def menu(self) -> list[Command | None]:
        return [Command(t("mines.open-file"), self._files.choose)]

    def shortcuts(self) -> list[Command]:
        return [
            Command(t("review.odds"), self._toggle_odds, "O"),
            Command(t("review.hint"), self._toggle_hint, "T"),
        ]

    def _play(self) -> None:
        play_board(self._game.width, self._game.height, self._game.record.layout["mines"])

    def _toggle_odds(self) -> None:
        self._odds.toggle()

    def _toggle_hint(self) -> None:
        self._shows_hint = not self._shows_hint
        self._show()

    def _got_odds(self, odds: Odds) -> None:
        self._chances = odds
        self._slot.ask(jobs.hint(self._position, self._game.mines), self._got_hint)

    def _got_hint(self, hint: HintData) -> None:
        self._hint = hint
        self._show()

    def _failed(self, failure: Failure) -> None:
        self._card.show_failure(t("review.position.failed"), failure, self._slot.retry)

    def _show(self) -> None:
        set_flag(self._hint_switch, "aria-pressed", self._shows_hint)
        if self._hint is not None:
            remark = _tally(self._chances)
            roles: dict[Cell, str] = {}
            if self._shows_hint:
                remark.text, roles = explain.reason(self._hint, self._position)
            self._board.show_hint(roles)
            self._card.show(remark)
            announce(remark.words())

    def _show_progress(self) -> None:
        loading = self._slot.loading
        title = t("review.position.working" if loading is None else "review.loading")
        self._card.show_progress(title, 1 if loading is None else loading)


def _tally(odds: Odds) -> Remark:
    chances = [chance for _, _, chance in odds["cells"]]
    safe, mines = chances.count(0), chances.count(1)
    if safe:
        remark = Remark("good", t("review.position.safe", count=safe))
    else:
        key = "solved" if mines == len(chances) else "no-safe"
        remark = Remark("info", t("review.position." + key))
    remark.text = t("review.position.mines", count=mines)
    if not odds["exact"]:
        remark.details.append(t("review.position.estimate"))
    return remark
