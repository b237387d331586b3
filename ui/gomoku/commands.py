"""The Game menu's commands. The code of each is loaded only when it is first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import RENJU
from ui.platform.language import t
from ui.storage import settings
from ui.widgets.screen import Command
from ui.widgets.toast import toast

if TYPE_CHECKING:
    from ui.gomoku.computer import Computer
    from ui.gomoku.session import Session


def menu(session: Session, computer: Computer | None) -> list[Command | None]:
    """The part of the menu that has no button under the board."""
    game = session.game
    is_open = game.state.status == "playing"
    items: list[Command | None] = [
        Command(t("gomoku.menu.threats"), _toggle_threats, checked=_is_on("gomoku_threats")),
        Command(t("settings.move_numbers"), _toggle_numbers, checked=_is_on("move_numbers")),
        None,
    ]
    if game.settings["rule"] == RENJU:
        can_pass = is_open and not game.is_computers_turn and not game.state.opening.stage
        items.append(Command(t("gomoku.menu.pass"), lambda: session.make([None]), "", can_pass))
    study = t("menu.back" if session.is_study else "gomoku.study.title")
    return items + [
        Command(t("gomoku.menu.draw"), lambda: offer_draw(session, computer), "", is_open),
        Command(t("gomoku.menu.resign"), lambda: resign(session), "", is_open),
        None,
        Command(t("app.review"), lambda: review(session), "V", bool(session.line_to_review)),
        Command(study, lambda: toggle_study(session), "S"),
        Command(t("gomoku.menu.open"), lambda: choose_record(session), "Ctrl+O"),
        Command(t("gomoku.menu.save"), lambda: save_record(session), "Ctrl+S"),
    ]


def _is_on(setting: str) -> bool:
    return bool(settings.get(setting, False))


def _toggle_numbers() -> None:
    settings.change("move_numbers", not _is_on("move_numbers"))


def _toggle_threats() -> None:
    settings.change("gomoku_threats", not _is_on("gomoku_threats"))
    if _is_on("gomoku_threats"):
        toast(t("gomoku.threat.legend"))


def set_up(session: Session) -> None:
    from ui.gomoku.setup import SetupDialog

    SetupDialog(session)


def resign(session: Session) -> None:
    from ui.gomoku import ending

    ending.resign(session)


def offer_draw(session: Session, computer: Computer | None) -> None:
    from ui.gomoku import ending

    ending.offer_draw(session, computer)


def review(session: Session) -> None:
    from ui.gomoku import ending

    if not session.game.state.is_over:
        session.note_help()
    ending.review(session)


def toggle_study(session: Session) -> None:
    from ui.gomoku import study

    if session.is_study:
        study.end_study(session)
        return
    if session.game.record.moves and not session.game.state.is_over:
        session.note_help()
    study.begin_study(session, session.game.record)


def choose_record(session: Session) -> None:
    from ui.gomoku.import_export import show_open_dialog

    show_open_dialog(session)


def open_record(session: Session, name: str, data: bytes | str) -> None:
    from ui.gomoku import import_export as exchange

    exchange.open_record(session, name, data, toast)


def save_record(session: Session) -> None:
    from ui.gomoku.import_export import show_save_dialog

    show_save_dialog(session)
