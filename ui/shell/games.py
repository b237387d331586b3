"""The games. To add one, write its GameKind and list it here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.gomoku.kind import GomokuKind
from ui.mines.kind import MinesKind

if TYPE_CHECKING:
    from typing import Any

    from ui.game.kind import GameKind

KINDS: list[GameKind[Any]] = [MinesKind(), GomokuKind()]
