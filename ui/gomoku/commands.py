"""The commands whose code is loaded only when they are first used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..toast import toast

if TYPE_CHECKING:
    from .computer import Computer
    from .session import Session


def set_up(session: Session) -> None:
    from .setup import SetupDialog

    SetupDialog(session)


def resign(session: Session) -> None:
    from . import ending

    ending.resign(session)


def offer_draw(session: Session, computer: Computer | None) -> None:
    from . import ending

    ending.offer_draw(session, computer)


def review(session: Session) -> None:
    from . import ending

    if not session.game.state.is_over:
        session.note_help()
    ending.review(session.game)


def toggle_study(session: Session) -> None:
    from . import study

    if session.is_study:
        study.end_study(session)
        return
    if session.game.record.moves and not session.game.state.is_over:
        session.note_help()
    study.begin_study(session, session.game.record)


def choose_record(session: Session) -> None:
    from .exchange import show_open_dialog

    show_open_dialog(session)


def open_record(session: Session, name: str, data: bytes) -> None:
    from . import exchange

    problem = exchange.open_record(session, name, data)
    if problem:
        toast(problem)


def save_record(session: Session) -> None:
    from .exchange import show_save_dialog

    show_save_dialog(session)
