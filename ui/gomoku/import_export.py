"""Opening and saving records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.gomoku import records
from engine.gomoku.links import write_link
from engine.gomoku.rules import COLOURS, RENJU_SIZE, RULES
from engine.gomoku.tree import promoted, rebuilt
from ui.gomoku import words
from ui.gomoku.reading import read_record
from ui.gomoku.session import ROUTE
from ui.gomoku.setup import size_options
from ui.gomoku.study import begin_study
from ui.platform import files, routes
from ui.platform.dom import button, el, fill
from ui.platform.language import error_text, t
from ui.widgets.dialog import Dialog
from ui.widgets.forms import field, select
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data
    from engine.record import Record
    from ui.gomoku.reading import OnProblem
    from ui.gomoku.session import Session
    from ui.platform.dom import Element

_MEDIA_TYPES = {"sgf": "application/x-go-sgf", "psq": "application/octet-stream"}


def open_record(
    session: Session,
    name: str,
    data: bytes | str,
    on_problem: OnProblem,
    assumed: Data | None = None,
) -> bool:
    """Put a record on the study board. If it cannot be read, the game is left as it was."""
    assumed = dict(assumed or {}, likely_rule=session.usual_settings()["rule"])
    record = read_record(name, data, on_problem, assumed)
    if record is None:
        return False
    toast(t("gomoku.open.done", board=words.board_name(record.settings)))
    begin_study(session, record)
    return True


def show_open_dialog(session: Session) -> None:
    assumed: Data = {"size": RENJU_SIZE, "rule": ""}

    def attempt(name: str, data: bytes | str) -> None:
        if open_record(session, name, data, lambda problem: fill(error, problem), assumed):
            dialog.close()

    def choice(name: str, options: list[tuple[object, str]]) -> Element:
        control = select(options, assumed[name], lambda value: assumed.update({name: value}))
        return field(t("gomoku.setup." + name), control)

    label = t("gomoku.open.paste")
    box = el(
        "textarea", {"rows": 4, "aria-label": label, "placeholder": label, "spellcheck": "false"}
    )
    box.autofocus = True
    error = el("p", {"class": "error", "role": "alert"})
    rules: list[tuple[object, str]] = [("", t("gomoku.open.any-rule"))]
    rules += [(rule, t("gomoku.rule." + rule)) for rule in RULES]
    legend = el("legend", None, t("gomoku.open.assumed"))
    pick = button(t("gomoku.open.file"), lambda: files.pick(attempt), "upload", action="pick")
    read = button(t("gomoku.open.accept"), lambda: attempt("", box.value), "", "primary", "read")
    dialog: Dialog = Dialog(
        t("gomoku.open"),
        el("p", "note", t("gomoku.open.note")),
        box,
        error,
        el("fieldset", None, legend, choice("size", list(size_options())), choice("rule", rules)),
        actions=[pick, read],
    ).show_modal()


def show_save_dialog(session: Session) -> None:
    def row(name: str, symbol: str, run: Callable[[], object]) -> Element:
        def attempt() -> None:
            try:
                run()
            except InputError as problem:
                error.textContent = error_text(problem)
            else:
                dialog.close()

        key = "gomoku.save." + name
        action = button(t(key), attempt, symbol, action="save-" + name)
        return el("div", "save-row", action, el("span", "note", t(key + ".note")))

    def download(form: str) -> None:
        text = records.write(_for_export(session), form)
        files.download(_file_name(session, form), text, _MEDIA_TYPES[form])

    def copy_moves() -> None:
        position = rebuilt(session.game.record, session.game.record.path())
        files.copy(records.write(position, "txt"), t("gomoku.save.copied"))

    def copy_link() -> None:
        files.copy(routes.link(ROUTE + "?" + write_link(session.game)), t("files.link-copied"))

    def picture() -> None:
        from ui.gomoku.picture import save_picture

        save_picture(session.game.state, _file_name(session, "png"))

    error = el("p", {"class": "error", "role": "alert"})
    dialog: Dialog = Dialog(
        t("gomoku.save"),
        row("link", "link", copy_link),
        row("moves", "link", copy_moves),
        row("sgf", "download", lambda: download("sgf")),
        row("psq", "download", lambda: download("psq")),
        row("picture", "download", picture),
        error,
    ).show_modal()


def _for_export(session: Session) -> Record:
    """A study as it is. Of a game, the line that was played, with undone moves as variations."""
    game = session.game
    if session.is_study:
        return game.record
    record = promoted(game.record, game.record.current)
    record.notes["tip"] = record.current
    if game.computer_seat is not None:
        level = words.opponent_name(game.settings["opponent"])
        for colour in COLOURS:
            if game.state.opening.seat_of(colour) == game.computer_seat:
                record.notes[colour] = t("gomoku.computer") + " · " + level
    return record


def _file_name(session: Session, extension: str) -> str:
    return f"gomoku-{session.game.record.id}.{extension}"
