"""A file of Lights has a digit for each move."""

from ui.game.files import Files
from ui.platform import files, routes
from ui.widgets.file_dialogs import show_open_dialog, show_save_dialog

from .kind import LightsRecord


class LightsFiles(Files):
    def choose(self):
        show_open_dialog("Open", "A digit for each move", "0123", self.open)

    async def open(self, name, data):
        record = LightsRecord({})
        for digit in data.decode() if name else data:
            record.add("light", (0, int(digit)), 0)
        routes.show(self.document_route(await self.keep("file", name, record)))
        return ""

    def offer_formats(self, record, name="", _is_game=False):
        digits = "".join([str(move.cell[1]) for move in record.line()])

        def save():
            files.download((name or "lights") + ".txt", digits.encode())

        show_save_dialog("Save", "", [("txt", "download", "Text", "", save)])
