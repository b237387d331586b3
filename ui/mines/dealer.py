"""Lays the mines at the first click. A no-guess board is made in slices between frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.errors import InputError
from engine.mines.layout import lay_mines
from ui.platform.dom import Timer, button, el
from ui.platform.language import error_text, t
from ui.storage.browser import settings
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from engine.aliases import Cell
    from engine.mines.match import MinesMatch
    from ui.game.session import Session
    from ui.mines.view import MinesView
    from ui.platform.dom import Element

_SLICE_MS = 25
_PATIENCE_MS = 300  # sooner than this, a progress bar would only flash


class Dealer:
    """``on_give_up`` is called if the player cancels or no board is found, and must ``cancel``."""

    def __init__(
        self, session: Session[MinesMatch], view: MinesView, on_give_up: Callable[[], object]
    ) -> None:
        self._on_give_up = on_give_up
        self._session = session
        self._view = view
        self._timer = Timer(self._work)
        self._attempts: Iterator[tuple[float, set[Cell] | None]] | None = None
        self._bar: Element = None

    @property
    def is_busy(self) -> bool:
        return self._attempts is not None

    def follow_setting(self) -> None:
        """Until the mines are laid, the setting for the first click may change the category."""
        match, is_just_safe = self._session.match, settings.get("first_click") == "safe"
        if match.may_start_just_safe and match.record.just_safe != is_just_safe:
            self._session.edit(lambda match: match.start_just_safe(is_just_safe))

    def deal(self, first: Cell, on_dealt: Callable[[], object]) -> None:
        self.follow_setting()
        match = self._session.match
        self._first, self._on_dealt = first, on_dealt
        seed = int(match.record.seed) if match.record.seed else _random_seed()
        width, height, mines = match.size
        if match.no_guess:
            from engine.mines.no_guess import generate

            self._attempts = generate(width, height, mines, first, seed)
            self._began = js.performance.now()
            self._view.show_pressed([match.game.index(first)])
            self._work()
        else:
            self._finish(
                lay_mines(width, height, mines, first, seed, opening=not match.record.just_safe)
            )

    def cancel(self) -> None:
        if self.is_busy:
            self._timer.cancel()
            self._attempts = self._bar = None
            self._view.show_pressed([])
            self._view.uncover()

    def _work(self) -> None:
        try:
            self._work_a_slice()
        except InputError as error:
            self._on_give_up()
            toast(error_text(error))

    def _work_a_slice(self) -> None:
        clock = js.performance
        deadline = clock.now() + _SLICE_MS
        for progress, mines in self._attempts or ():
            if mines is not None:
                self.cancel()
                self._finish(mines)
                return
            if clock.now() > deadline:
                self._show_progress(progress, clock.now() - self._began)
                self._timer.start(0)
                return

    def _show_progress(self, progress: float, waited: float) -> None:
        if self._bar is None and waited > _PATIENCE_MS:
            label = t("mines.dealing")
            self._bar = el("progress", {"aria-label": label})
            cancel = button(t("app.cancel"), self._on_give_up, action="cancel")
            self._view.cover(el("p", {"role": "status"}, label), self._bar, cancel)
        if self._bar is not None:
            self._bar.value = progress

    def _finish(self, mines: Iterable[Cell]) -> None:
        self._session.edit(lambda match: match.deal(mines, self._first))
        self._on_dealt()


def _random_seed() -> int:
    words = js.crypto.getRandomValues(js.Uint16Array.new(4))
    return sum(int(words.at(place)) << 16 * place for place in range(4))
