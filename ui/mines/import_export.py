"""Opening and saving Minesweeper files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines import records
from engine.mines.records import evf, mbf, mine, rawvf
from engine.mines.settings import check_size
from ui.mines import play_board
from ui.platform import files
from ui.platform.dom import button, el
from ui.platform.language import error_text, t
from ui.review import open_position, open_review
from ui.storage import settings
from ui.widgets.dialog import Dialog
from ui.widgets.forms import field
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.mines.game import Game
    from ui.platform.dom import Element

_MOST_NAME = 60


def choose_file() -> None:
    """Offer to pick a file or to paste a board, which a phone cannot do on the bare page."""

    def picked(name: str, data: bytes) -> None:
        attempt(data, name)

    def attempt(data: bytes | str, name: str = "") -> None:
        problem.textContent = _open(data, name)
        if not problem.textContent:
            dialog.close()

    box = el("textarea", {"rows": 3, "spellcheck": "false", "placeholder": "09 09 00 0A …"})
    problem = el("p", {"class": "error", "role": "alert"})
    pick = button(t("mines-files.pick"), lambda: files.pick(picked), "upload", "primary", "pick")
    paste = button(t("mines-files.open-text"), lambda: attempt(box.value), action="paste")
    content = (
        el("p", None, t("mines-files.about")),
        pick,
        field(t("mines-files.paste"), box),
        problem,
    )
    dialog = Dialog(t("mines-files.open-title"), *content, actions=[paste], style="mines-files")
    dialog.show_modal()


def read_file(name: str, data: bytes | str) -> None:
    """Review a replay, play a board or analyse a position; or say why not, and change nothing."""
    problem = _open(data, name)
    if problem:
        toast(problem)


def read_text(text: str) -> None:
    """The same for pasted text, such as a board in hex."""
    read_file("", text)


def _open(data: bytes | str, name: str) -> str:
    """The reason why it could not be opened, if any."""
    try:
        content = records.read(data)
        is_bare_board = content.mines and content.position and max(content.position.numbers) < 0
        if content.record:
            open_review(content.record)
        elif content.position and not is_bare_board:
            open_position(content)
        else:
            check_size(content.width, content.height, content.mine_count)
            play_board(content.width, content.height, content.mines)
    except InputError as error:
        if name:
            return t("mines-files.refused", name=name[:_MOST_NAME], reason=error_text(error))
        is_foreign = error.code in ("mines-files.foreign", "mines-files.empty")
        return t("mines-files.foreign-text") if is_foreign else error_text(error)
    return ""


def show_save_dialog(
    game: Game, shown: Game, mark_unranked: Callable[[], object] | None = None
) -> None:
    """Offer the formats. Any of them would help with a game that has stakes to give up."""
    notes = game.record.notes
    player = str(notes.get("player", "") if "imported" in notes else settings.get("name"))
    stem = f"minesweeper-{game.width}x{game.height}-{game.mines}"

    def saver(kind: str, write: Callable[[], bytes]) -> Element:
        return offer(kind, "download", lambda: files.download(stem + "." + kind, write()))

    def offer(kind: str, symbol: str, save: Callable[[], object]) -> Element:
        def run() -> None:
            dialog.close()
            if mark_unranked:
                mark_unranked()
            save()

        control = button(t("mines-files.kind." + kind), run, symbol, action="save-" + kind)
        return el("li", None, control, el("span", "note", t("mines-files.kind." + kind + ".use")))

    rows = []
    note = t("mines-files.makes-practice") if mark_unranked else None
    if game.status == "ready":
        note = t("mines-files.only-position")
    else:
        rows = [
            saver("evf", lambda: evf.write(game, player)),
            saver("rawvf", lambda: rawvf.write(game, player)),
            saver("mbf", lambda: mbf.write(game)),
            offer("hex", "link", lambda: files.copy(mbf.write_hex(game), t("mines-files.copied"))),
        ]
    rows.append(saver("mine", lambda: mine.write(shown)))
    content = el("p", None, note) if note else None, el("ul", None, *rows)
    dialog: Dialog = Dialog(t("mines-files.save-title"), *content, style="mines-files")
    dialog.show_modal()
