"""Labelled form controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.platform.dom import Element


def field(label: str, control: Element, note: str = "") -> Element:
    """A row with a label, an optional line of explanation, and its control."""
    words = el("span", "field-label", label, el("small", None, note) if note else None)
    return el("label", "field", words, control)


def switch(on: bool, on_change: Callable[[bool], object]) -> Element:
    control = el("input", {"type": "checkbox", "role": "switch", "class": "switch", "checked": on})
    control.onchange = lambda event: on_change(bool(event.target.checked))
    return control


def select(
    options: list[tuple[Any, str]], value: object, on_change: Callable[[Any], object]
) -> Element:
    """A drop-down of ``(value, label)`` pairs."""
    items = [el("option", {"value": str(v), "selected": v == value}, text) for v, text in options]
    control = el("select", None, *items)
    control.onchange = lambda event: on_change(options[event.target.selectedIndex][0])
    return control
