"""Going back to a mistake to find a better move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import button
from ui.platform.language import t
from ui.review.game_review import Remark
from ui.widgets.toast import announce
from ui.workers.slot import Slot

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from ui.review.cards import Card
    from ui.review.game_review import GameReview
    from ui.workers.request import Failure


class SecondTry:
    """Takes the board's clicks while it lasts. ``on_next`` goes on to the next mistake, if any."""

    def __init__(
        self,
        review: GameReview,
        step: int,
        card: Card,
        on_answer: Callable[[], None],
        on_next: Callable[[], None] | None,
    ) -> None:
        self._review = review
        self._step = step
        self._card = card
        self._on_answer = on_answer
        self._on_next = on_next
        self._slot = Slot(self._failed, self._show_waiting)
        review.on_cell = self._propose
        self._show(Remark("info", t("review.try.title"), review.show_task(step)))

    def stop(self) -> None:
        self._review.on_cell = None
        self._slot.cancel()

    def _propose(self, cell: Cell) -> None:
        self._review.attempt(self._slot, self._step, cell, self._show)

    def _show_waiting(self) -> None:
        self._card.show(Remark("plain", t("review.try.checking")))

    def _failed(self, failure: Failure) -> None:
        self._card.show_failure(t("review.try.failed"), failure, self._slot.retry)

    def _show(self, remark: Remark) -> None:
        self._slot.cancel()  # a foul is answered at once, perhaps while another move waits
        is_solved = remark.tone == "good"
        label = t("review.try.back" if is_solved else "review.try.answer")
        buttons = [button(label, self._on_answer, action="answer")]
        if self._on_next:
            style = "primary" if is_solved else ""
            buttons.append(
                button(t("review.try.next"), self._on_next, "next", style, "next-mistake")
            )
        self._card.show(remark, *buttons, below=self._review.line_control)
        announce(remark.words())
