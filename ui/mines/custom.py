"""The dialog for a custom board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.settings import MAX_SIDE, MIN_SIDE, check_size
from ui.platform.dom import button, el, set_flag
from ui.platform.language import error_text, t
from ui.widgets.dialog import Dialog
from ui.widgets.forms import field

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.platform.dom import Event

_FIELDS = ("width", "height", "mines")


def ask_for_size(
    size: tuple[int, int, int], on_size: Callable[[tuple[int, int, int]], object]
) -> None:
    """``on_size`` may refuse the size too, by raising InputError."""
    inputs = [
        el("input", {"name": name, "inputmode": "numeric", "value": value, "autocomplete": "off"})
        for name, value in zip(_FIELDS, size)
    ]
    sides = t("mines.custom.range", low=MIN_SIDE, high=MAX_SIDE)
    notes = (sides, sides, _count_note(size[0], size[1]))
    rows = [field(t("mines.custom." + _FIELDS[at]), inputs[at], notes[at]) for at in range(3)]
    problem = el("p", {"class": "error", "role": "alert"})

    def submit() -> None:
        try:
            on_size(check_size(*[control.value for control in inputs]))
        except InputError as error:
            problem.textContent = error_text(error)
            at_fault = error.code.split(".")[-1]
            for name, control in zip(_FIELDS, inputs):
                set_flag(control, "aria-invalid", name == at_fault)
            inputs[_FIELDS.index(at_fault) if at_fault in _FIELDS else -1].focus()
        else:
            dialog.close()

    def submit_on_enter(event: Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            submit()

    def show_count_range(_event: Event) -> None:
        rows[2].querySelector("small").textContent = _count_note(inputs[0].value, inputs[1].value)

    form = el("div", None, *rows)
    form.oninput = show_count_range
    form.onkeydown = submit_on_enter
    inputs[0].autofocus = True
    start = button(t("mines.custom.play"), submit, style="primary")
    dialog: Dialog = Dialog(t("mines.custom.title"), form, problem, actions=[start]).show_modal()
    inputs[0].select()


def _count_note(width: object, height: object) -> str:
    try:
        columns, rows, _ = check_size(width, height, 1)
    except InputError:
        return t("mines.custom.count")
    return t("mines.custom.range", low=1, high=columns * rows - 1)
