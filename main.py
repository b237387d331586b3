"""Starts the page: first the board, then everything that can wait."""

from ui.platform.dom import after_paint, root
from ui.shell.app import App

app = App()
root.setAttribute("data-ready", "")


def start_background_work() -> None:
    from ui import workers
    from ui.shell import offline

    workers.start()
    offline.start(app.is_between_games)


after_paint(start_background_work)
