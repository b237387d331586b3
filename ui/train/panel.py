"""The card beside the board that sets the task and answers every try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import button, document, el, focus
from ui.widgets.toast import announce

if TYPE_CHECKING:
    from collections.abc import Callable

    Offer = tuple[str, Callable[[], object]]


class Panel:
    def __init__(self) -> None:
        self._title = el("h2")
        self._text = el("p")
        self._aside = el("p", "note")
        self._offers: list[Offer | None] = [None, None]
        # These are never rebuilt, so that one keeps the focus from step to step.
        self._buttons = [
            button("", lambda: self._accept(0), style="primary", action="puzzle-step"),
            button("", lambda: self._accept(1), action="puzzle-other"),
        ]
        self.element = el(
            "div",
            {"class": "card puzzle-panel", "tabindex": -1},
            self._title,
            self._text,
            self._aside,
            el("div", "puzzle-offers", *self._buttons),
        )

    def say(self, tone: str, title: str, text: str, *offers: Offer | None, aside: str = "") -> None:
        """``tone`` is task, wait, hint, right, wrong, unsure or solved. An offer is a button."""
        self.element.setAttribute("data-tone", tone)
        self._title.textContent = title
        self._text.textContent = text
        self._aside.textContent = aside
        self._offers = list(offers) + [None, None]
        for control, offer in zip(self._buttons, self._offers):
            if offer:
                control.title = control.lastChild.textContent = offer[0]
            elif control.contains(document.activeElement):
                focus(document.querySelector('[role=gridcell][tabindex="0"]') or self.element)
            control.hidden = offer is None
        announce(" ".join([part for part in (title, text, aside) if part]))

    def _accept(self, place: int) -> None:
        offer = self._offers[place]
        if offer:
            offer[1]()
