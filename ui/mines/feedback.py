"""Plays a sound and updates the screen reader's text after a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.game import FLAG, MARK
from ui.platform import sound
from ui.platform.language import seconds, t
from ui.widgets.toast import announce

if TYPE_CHECKING:
    from engine.mines.match import MinesMatch


def report_move(match: MinesMatch, kind: str) -> None:
    game, changed = match.game, match.changed
    if game.is_over:
        sound.play("won" if game.status == "won" else "blast")
        announce(t("mines.said." + game.status, seconds=seconds(match.record.elapsed)))
    elif not changed:
        announce(t("mines.said.nothing"))
    elif kind in (FLAG, MARK):
        sound.play("flag")
        announce(t("mines.said." + game.states[changed[0]], count=game.mines - game.flags))
    elif len(changed) == 1:
        sound.play("open")
        announce(t("mines.said.number", count=int(game.states[changed[0]])))
    else:
        sound.play("flood")
        announce(t("mines.said.opened", count=len(changed)))
