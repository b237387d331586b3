"""The Library's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.widgets.screen import Screen

if TYPE_CHECKING:
    from typing import Any

    from ui.game.session import Session


class LibraryScreen(Screen):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session.kind.name)
