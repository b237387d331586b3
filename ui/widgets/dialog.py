"""Dialogs: modal ones, and panels that sit beside the board and leave it usable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import board_cell, button, document, el, focus
from ui.platform.language import t
from ui.widgets.stage import panels_changed
from ui.widgets.toast import keep_in_front

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.platform.dom import Element


class Dialog:
    """A titled dialog that is shown once. Focus goes back to where it was when it closes."""

    def __init__(
        self,
        title: str,
        *content: Element,
        actions: list[Element] | None = None,
        style: str = "",
        on_close: Callable[[], object] | None = None,
    ) -> None:
        self.heading = el("h2", None, title)
        self.body = el("div", "dialog-body", *content)
        self.actions = el("div", "dialog-actions", *(actions or ()))
        close = button(t("app.close"), self.close, "close", "quiet icon-only", "close")
        self.element = el(
            "dialog",
            {"class": style, "aria-label": title, "tabindex": -1},
            el("div", "dialog-head", self.heading, close),
            self.body,
            self.actions,
        )
        self.is_open = False
        self._on_close = on_close
        self._opener: Element = None
        self._notices: Element = None

    def show_modal(self) -> Dialog:
        """Show it over the page. An element with ``autofocus`` gets the focus."""
        self._attach(document.body, "modal")
        self.element.onclose = lambda _event: self.close()
        self.element.showModal()
        keep_in_front()
        return self

    def show_in(self, notices: Element, take_focus: bool = True) -> Dialog:
        """Show it as a panel in a stage's notices."""
        self._attach(notices, "panel")
        self._notices = notices
        panels_changed(notices)
        self.element.setAttribute("open", "")
        if take_focus:
            # The dialog, not a button: the key that ended the game may still be down.
            focus(self.element)
        return self

    def close(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        element = self.element
        had_focus = element.contains(document.activeElement)
        element.close()
        element.remove()
        if self._notices is not None:
            panels_changed(self._notices)
        keep_in_front()
        # Neither garbage collector sees a cycle that runs through both heaps, so break them.
        element.onclose = None
        for part in (self.heading.parentNode, self.body, self.actions):
            part.replaceChildren()
        if had_focus or document.activeElement.tagName == "BODY":
            self._return_focus()
        if self._on_close:
            self._on_close()

    def _attach(self, parent: Element, kind: str) -> None:
        self.is_open = True
        self._opener = document.activeElement
        self.element.classList.add(kind)
        parent.append(self.element)

    def _return_focus(self) -> None:
        target = self._opener
        if not target.isConnected:
            target = board_cell()
        if target is not None:
            focus(target)


def confirm(title: str, question: str, accept: str, on_accept: Callable[[], object]) -> None:
    """Ask before something that cannot be taken back."""

    def decline() -> None:
        dialog.close()

    def agree() -> None:
        dialog.close()
        on_accept()

    cancel = button(t("app.cancel"), decline)
    cancel.autofocus = True
    actions = [cancel, button(accept, agree, style="primary")]
    dialog: Dialog = Dialog(title, el("p", None, question), actions=actions).show_modal()


def facts(*pairs: tuple[str, str]) -> Element:
    """Labelled figures, laid out in a grid."""
    rows = [el("div", None, el("dt", None, name), el("dd", None, value)) for name, value in pairs]
    return el("dl", "facts", *rows)
