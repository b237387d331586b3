"""The card beside the board that sets the task and answers every try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import button, document, el, focus
from ..toast import announce

if TYPE_CHECKING:
    from collections.abc import Callable

    Offer = tuple[str, Callable[[], object]]


class Panel:
    def __init__(self) -> None:
        self._title = el("h2")
        self._text = el("p")
        self._aside = el("p", "note")
        self._button = button("", self._accept, style="primary", action="puzzle-step")
        self._offer: Offer | None = None
        self.element = el(
            "div",
            {"class": "card puzzle-panel", "tabindex": -1},
            self._title,
            self._text,
            self._aside,
            self._button,
        )

    def say(
        self, tone: str, title: str, text: str, offer: Offer | None = None, aside: str = ""
    ) -> None:
        """``tone`` is task, wait, hint, right, wrong, unsure or solved. ``offer`` is a button."""
        if offer is None and self._button.contains(document.activeElement):
            focus(document.querySelector('[role=gridcell][tabindex="0"]') or self.element)
        self.element.setAttribute("data-tone", tone)
        self._title.textContent = title
        self._text.textContent = text
        self._aside.textContent = aside
        self._offer = offer
        self._button.hidden = offer is None
        if offer:
            self._button.title = self._button.lastChild.textContent = offer[0]
        announce(" ".join([part for part in (title, text, aside) if part]))

    def _accept(self) -> None:
        if self._offer:
            self._offer[1]()
