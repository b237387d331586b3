"""Long work that has no place of its own on the page in which to show its progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.widgets.dialog import Dialog
from ui.widgets.task import Task

if TYPE_CHECKING:
    from typing import TypeVar

    from engine.steps import Steps
    from ui.platform.dom import Element

    Value = TypeVar("Value")


async def run_in_dialog(title: str, steps: Steps[Value]) -> Value:
    """The dialog appears if the work lasts. Closing it raises CancelledError."""
    shown: list[Dialog] = []

    def show(progress: Element) -> None:
        dialog = Dialog(title, progress, style="task-dialog", on_close=task.cancel)
        shown.append(dialog.show_modal())

    task: Task = Task(title, show)
    try:
        return await task.run(steps)
    finally:
        task.close()
        for dialog in shown:
            dialog.close()
