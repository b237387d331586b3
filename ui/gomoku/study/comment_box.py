"""The box for a move's comment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import button, el, focus
from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.platform.dom import Event

_LONGEST_TYPED = 5000
_LONGEST_SHOWN = 20_000  # a browser takes seconds to lay out the megabyte that a file may have


class CommentBox:
    """Of a very long comment it shows only the start, read-only, until the rest is asked for."""

    def __init__(self, on_edit: Callable[[str], object]) -> None:
        self._on_edit = on_edit
        self._comment = ""
        label = t("gomoku.study.comment")
        self._box = el("textarea", {"rows": 2, "aria-label": label, "placeholder": label})
        self._box.oninput = self._edited
        self._rest = button("", self._show_rest, style="quiet", action="whole-comment")
        self.element = el("div", "study-comment", self._box, self._rest)
        self._fill(_LONGEST_SHOWN)

    def show(self, comment: str) -> None:
        if comment != self._comment:  # or the caret would jump
            self._comment = comment
            self._fill(_LONGEST_SHOWN)

    def _fill(self, most: int) -> None:
        box, length = self._box, len(self._comment)
        is_cut = length > most
        box.value = self._comment[:_LONGEST_TYPED] + "…" if is_cut else self._comment
        box.maxLength = max(_LONGEST_TYPED, length)
        box.readOnly, self._rest.hidden = is_cut, not is_cut
        if is_cut:
            self._rest.lastChild.textContent = t("gomoku.study.comment.whole", count=length)

    def _show_rest(self) -> None:
        self._fill(len(self._comment))
        self._box.setSelectionRange(0, 0)
        focus(self._box)

    def _edited(self, event: Event) -> None:
        self._comment = event.target.value
        self._on_edit(self._comment)
