"""Starts the page: first the board, then everything that can wait."""

from ui.app import App
from ui.dom import after_paint, root

app = App()
root.setAttribute("data-ready", "")


def start_background_work() -> None:
    from ui import offline, workers

    workers.start()
    offline.start(app.is_between_games)


after_paint(start_background_work)
