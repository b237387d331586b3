"""The strip over the board: what there is to beat, and how far the ghost and the player are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.challenge import read_challenge
from engine.mines.runs import share_at
from ui.mines.challenge import words
from ui.platform import late_sources
from ui.platform.dom import el, fill, icon
from ui.platform.language import error_text, t

if TYPE_CHECKING:
    from engine.mines.match import MinesMatch
    from engine.mines.runs import Run
    from ui.platform.dom import Element


class _Lane:
    def __init__(self, side: str, symbol: str, label: str) -> None:
        self._bar = el("i")
        self._percent = -1
        self._track = el("span", {"role": "progressbar", "aria-label": label}, self._bar)
        self.element = el("div", {"data-side": side, "title": label}, icon(symbol), self._track)

    def show(self, share: float) -> None:
        percent = int(share * 100)
        if percent != self._percent:
            self._percent = percent
            self._bar.style.transform = f"scaleX({percent / 100})"
            self._track.setAttribute("aria-valuenow", percent)


class Race:
    def __init__(self, board_card: Element) -> None:
        late_sources.add_styles()
        self._card = board_card
        self._text = ""
        self._curve = [(0, 0.0)]
        self._run: Run | None = None
        self._is_begun = False
        self._target = el("p")
        self._ghost = _Lane("other", "ghost", t("challenge.ghost"))
        self._own = _Lane("own", "person", t("challenge.own"))
        lanes = el("div", "lanes", self._ghost.element, self._own.element)
        self._element = el("div", {"class": "race", "data-challenge": True}, self._target, lanes)

    def show(self, match: MinesMatch, elapsed: int) -> None:
        """Follow the game on the board, which may no longer be a challenge."""
        game = match.game
        if match.record.challenge != self._text:
            self._load(match.record.challenge)
        self._is_begun = game.status != "ready"
        self._own.show(self._run.share_with(game.opened) if self._run else 0)
        self.show_time(elapsed)

    def show_time(self, elapsed: int) -> None:
        if self._text:
            self._ghost.show(share_at(self._curve, elapsed) if self._is_begun else 0)

    def _load(self, text: str) -> None:
        self._text = text
        self._card.closest(".stage").toggleAttribute("data-race", bool(text))
        if not text:
            self._element.remove()
            return
        self._card.firstChild.after(self._element)
        try:
            run = read_challenge(text).runs[-1]
        except InputError as error:
            fill(self._target, error_text(error))
            return
        self._run, self._curve = run, run.curve()
        practice = el("span", "badge", t("mines.badge.practice")) if run.is_practice else None
        fill(self._target, el("span", None, words.target(run)), practice)
