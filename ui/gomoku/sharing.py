"""Sharing a finished game."""

from __future__ import annotations

from engine.gomoku.game import Game
from engine.gomoku.links import write_link
from engine.gomoku.match import study_copy
from ui.game.message import Message
from ui.game.sharing import share
from ui.gomoku import words
from ui.platform.language import t


def share_result(game: Game) -> None:
    """The link is for two people, so that no computer plays on from a resigned position."""
    route = "#/gomoku?" + write_link(Game(study_copy(game.record)))
    share(Message(route, t("gomoku.share", result=words.situation(game.state)), route))
