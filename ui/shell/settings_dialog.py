"""The one place for every setting. Each takes effect as it is changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform import language, sound
from ui.platform.dom import el, focus
from ui.platform.language import t
from ui.storage import settings
from ui.widgets.dialog import Dialog
from ui.widgets.forms import field, select, switch

if TYPE_CHECKING:
    from ui.platform.dom import Element

_SECTIONS = (
    ("settings.general", ("theme", "language", "zoom", "sound", "name")),
    (
        "app.game.mines",
        ("first_click", "question_marks", "click_chords", "long_press", "dialog_after_loss"),
    ),
    ("app.game.gomoku", ("move_numbers", "second_name")),
)
_WITH_NOTES = ("name", "second_name", "question_marks", "click_chords", "long_press")


def show_settings() -> Dialog:
    def change(name: str, value: object) -> None:
        if name == "language":
            dialog.close()
            settings.change(name, value)
            focus(show_settings().element.querySelector("[name=language]"))
        else:
            settings.change(name, value)
            if name == "sound":
                sound.play("flag")

    def row(name: str) -> Element:
        value = settings.get(name)
        if name in settings.CHOICES:
            options = [(choice, _label(name, choice)) for choice in settings.CHOICES[name]]
            control = select(options, value, lambda chosen: change(name, chosen))
        elif isinstance(value, bool):
            control = switch(value, lambda on: change(name, on))
        else:
            control = el("input", {"value": value, "maxlength": settings.MAX_NAME_LENGTH})
            control.oninput = lambda event: change(name, event.target.value.strip())
        control.name = name
        note = t("settings." + name + ".note") if name in _WITH_NOTES else ""
        return field(t("settings." + name), control, note)

    sections = [
        el("fieldset", None, el("legend", None, t(title)), *[row(name) for name in names])
        for title, names in _SECTIONS
    ]
    dialog: Dialog = Dialog(t("settings.title"), *sections)
    return dialog.show_modal()


def _label(name: str, choice: object) -> str:
    if name == "zoom":
        return t("settings.zoom.fit") if choice == settings.DEFAULTS["zoom"] else f"{choice}%"
    if name == "long_press":
        return t("settings.milliseconds", count=choice)
    if name == "language" and choice != "auto":
        return language.NAMES[str(choice)]
    return t(f"settings.{name}.{choice}")
