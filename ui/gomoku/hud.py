"""Over the board: the two players, whose turn it is, and the time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.rules import COLOURS
from ui.gomoku import words
from ui.platform.dom import el
from ui.platform.language import t

if TYPE_CHECKING:
    from engine.gomoku.game import Game
    from ui.platform.dom import Element

_SHORT_OF_TIME_MS = 10000


class _Text:
    """An element's text, written only when it changes."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._text = ""

    def set(self, text: str) -> None:
        if text != self._text:
            self._text = self.element.textContent = text


class _Player:
    def __init__(self, colour: str) -> None:
        self.name = _Text(el("strong"))
        self.state = _Text(el("small"))
        self.clock = _Text(el("span", {"class": "player-clock", "role": "timer"}))
        self.element = el(
            "div",
            {"class": "player", "data-colour": colour},
            words.stone(colour),
            el("span", "player-words", self.name.element, self.state.element),
            self.clock.element,
        )


class Hud:
    def __init__(self) -> None:
        self._players = [_Player(colour) for colour in COLOURS]
        self._time = _Text(el("strong", {"role": "timer", "aria-label": t("gomoku.time")}))
        self._count = _Text(el("small"))
        middle = el("div", "game-time", self._time.element, self._count.element)
        self.element = el("div", "hud", self._players[0].element, middle, self._players[1].element)
        self._game: Game | None = None
        self._elapsed = 0
        self.has_stand_in = False

    def show_label(self, text: str) -> None:
        """In place of the time."""
        self._time.set(text)

    def show(self, game: Game, activity: str = "") -> None:
        """``activity`` replaces the words for the player to act."""
        self._game = game
        state = game.state
        for index, player in enumerate(self._players):
            colour = COLOURS[index]
            seat = state.opening.seat_of(colour)
            is_acting = seat == state.seat_to_act and not state.is_over
            player.name.set(words.seat_name(game, seat))
            doing = _doing(game, seat, is_acting, self.has_stand_in)
            player.state.set(activity if is_acting and activity else doing)
            element = player.element
            element.toggleAttribute("data-active", is_acting or state.winner == colour)
            element.toggleAttribute("data-thinking", is_acting and game.is_computers_turn)
        self.element.toggleAttribute("data-unsettled", bool(state.opening.stage))
        self.element.toggleAttribute("data-activity", bool(activity))
        self.element.toggleAttribute("data-clocks", bool(game.settings["minutes"]))
        self._count.set(t("gomoku.moves", count=len(state.stones)))
        if game.settings["minutes"]:
            self._show_clocks(game, self._elapsed)

    def tick(self, elapsed: int) -> None:
        self._elapsed = elapsed
        self._time.set(words.minutes_and_seconds(elapsed // 1000))
        if self._game is not None and self._game.settings["minutes"]:
            self._show_clocks(self._game, elapsed)

    def _show_clocks(self, game: Game, elapsed: int) -> None:
        from engine.gomoku.clocks import time_left

        for seat, left in enumerate(time_left(game, elapsed)):
            clock = self._players[COLOURS.index(game.state.opening.colour_of(seat))].clock
            # Rounded up, so that 0:00 shows only once the time is gone.
            clock.set(words.minutes_and_seconds((left + 999) // 1000))
            clock.element.classList.toggle("short", left < _SHORT_OF_TIME_MS)


def _doing(game: Game, seat: int, is_acting: bool, has_stand_in: bool) -> str:
    state = game.state
    is_computer = seat == game.computer_seat
    if is_acting and is_computer:
        return t("gomoku.doing.thinking")
    if is_acting:
        return t("gomoku.doing.choose" if state.opening.choices else "gomoku.doing.move")
    if state.winner and state.opening.seat_of(state.winner) == seat:
        return t("gomoku.doing.won")
    if state.status == "draw":
        return words.outcome(state)
    if is_computer and has_stand_in:
        return t("gomoku.doing.stand-in")
    return words.opponent_name(game.settings["opponent"]) if is_computer else ""
