"""An embedded position: its moves to step through, on a board that takes other moves too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.game import Game
from engine.gomoku.game_link import read_game_link
from engine.gomoku.links import LINK_FIELDS, read_link
from engine.gomoku.rules import HUMAN, LINK
from engine.record import START
from ui.gomoku.narration import narrate
from ui.gomoku.view import GomokuView
from ui.platform import routes
from ui.platform.dom import button, el, fill, set_flag
from ui.platform.language import t
from ui.review.controls import STEPPERS
from ui.widgets.screen import Command, Screen
from ui.widgets.stage import stage

if TYPE_CHECKING:
    from engine.gomoku.game import GomokuRecord
    from engine.match import Step
    from ui.platform.dom import Element


def screen_for(query: dict[str, str], size: int) -> Screen | None:
    """For stones with no computer to play on, and for a game by link, which needs storage."""
    try:
        if routes.FRIEND in query:
            record = read_game_link(query[routes.FRIEND]).played().record
        else:
            record = read_link(query, size)
    except ValueError:
        return None  # the game's screen says what is wrong
    opponent = record.settings["opponent"]
    if opponent != LINK and not (opponent == HUMAN and record.moves):
        return None
    record.settings["opponent"] = HUMAN
    return PositionScreen(record)


class PositionScreen(Screen):
    fields = LINK_FIELDS + (routes.FRIEND,)

    def __init__(self, record: GomokuRecord) -> None:
        super().__init__("gomoku")
        self._game = Game(record)
        self._line = self._game.line()  # the link's, to which a variation leads back
        notices = el("div")
        self._view = GomokuView(notices, self._play, {})
        self._buttons = [self._button(name, symbol) for name, symbol, _ in STEPPERS]
        fill(self._view.toolbar, *self._buttons)
        self.element.classList.add("position")
        self.element.append(stage(self._view.element, notices))

    def enter(self, query: dict[str, str]) -> None:  # noqa: ARG002
        self._render()

    def shortcuts(self) -> list[Command]:
        return [self._command(name, key) for name, _, key in STEPPERS]

    def _button(self, name: str, symbol: str) -> Element:
        return button(
            t("review." + name), lambda: self._step(name), symbol, "quiet icon-only", name
        )

    def _command(self, name: str, key: str) -> Command:
        return Command(t("review." + name), lambda: self._step(name), key)

    def _play(self, step: Step) -> None:
        game = self._game
        if game.make(step):
            self._render()
            narrate(game, [game.record.moves[game.record.current]], self._view.board.forbidden)

    def _step(self, name: str) -> None:
        game, path = self._game, self._game.record.path()
        line = self._line if path == self._line[: len(path)] else game.line()
        places = {"first": [], "previous": path[:-1], "next": line[: len(path) + 1]}
        game.seek(([START] + places.get(name, self._line))[-1])
        self._render()
        narrate(game, [], self._view.board.forbidden)

    def _render(self) -> None:
        game, path = self._game, self._game.record.path()
        self._view.show(game, bool(path))
        self._view.hud.show_label("")
        is_at_end = path == self._line
        idle = (not path, not path, is_at_end or not game.can_redo, is_at_end)
        for control, is_idle in zip(self._buttons, idle):
            set_flag(control, "aria-disabled", is_idle)
