"""The computer's turns: asking the search, and standing in for it when it cannot answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.gomoku.swap2 import PLACE_THREE
from engine.rng import Random

from ..clock import epoch_milliseconds
from ..dom import Timer
from ..language import t
from ..toast import toast
from ..workers import searcher

if TYPE_CHECKING:
    from engine.aliases import Cell, Data
    from engine.gomoku.state import State

    from ..workers.request import Request
    from .session import Session

    Steps = list[Cell | str | None]

_LEAST_MS = 200  # an instant reply would land together with the player's own stone
_LOADING_PATIENCE_MS = 2600
_BUDGET_MS = 6000
_DRAW_CHANCE = 0.4
_DEAD_BOARD_SHARE = 3


def new_seed() -> int:
    return epoch_milliseconds() % 1000000007


class Computer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._request: Request | None = None
        self._patience = Timer(self._lose_patience)
        self._pause = Timer(lambda: session.make(self._steps))
        self._steps: Steps = []
        self._asked_at = 0.0
        self._chance = ("", 0.5)  # the game's id, and how the computer last rated itself in it

    def update(self) -> None:
        """Drop any pending reply, and think if it is now the computer's turn."""
        self.stop()
        game = self._session.game
        searcher.prepare()
        if not game.is_computers_turn:
            return
        job = "gomoku.swap2" if game.state.opening.stage else "gomoku.move"
        level = game.settings["opponent"]
        arguments = {"position": game.state.position(), "level": level, "seed": new_seed()}
        self._asked_at = js.performance.now()
        self._patience.start(_LOADING_PATIENCE_MS)
        self._request = searcher.ask(
            job, arguments, self._answered, lambda _failure: self._stand_in(), budget_ms=_BUDGET_MS
        )

    def stop(self) -> None:
        self._patience.cancel()
        self._pause.cancel()
        if self._request is not None:
            self._request.cancel()
            self._request = None

    def accepts_draw(self) -> bool:
        """When it is worse off, or no better on a board that has filled up."""
        game = self._session.game
        chance = self._chance[1] if self._chance[0] == game.record.id else 0.5
        is_crowded = len(game.state.stones) * _DEAD_BOARD_SHARE >= game.size**2
        return chance < (1 - _DRAW_CHANCE if is_crowded else _DRAW_CHANCE)

    def _answered(self, answer: Data) -> None:
        game = self._session.game
        steps: Steps = []
        if game.state.opening.stage:
            steps += [answer["choice"]] if answer["choice"] else []
            steps += [(row, col) for row, col in answer["stones"]]
        else:
            steps.append((answer["move"][0], answer["move"][1]) if answer["move"] else None)
            self._chance = (game.record.id, answer["chance"])
        self._reply(steps)

    def _lose_patience(self) -> None:
        if searcher.state != "ready":
            self._stand_in()

    def _stand_in(self) -> None:
        notes = self._session.notes
        if not notes.get("stand_in"):
            notes["stand_in"] = True
            toast(t("gomoku.stand-in." + ("loading" if searcher.state == "loading" else "failed")))
        self._reply(quick_steps(self._session.game.state))

    def _reply(self, steps: Steps) -> None:
        self.stop()
        self._steps = steps
        self._pause.start(max(0, _LEAST_MS - (js.performance.now() - self._asked_at)))


def quick_steps(state: State) -> Steps:
    """What the page can find by itself, looking one move ahead."""
    from engine.gomoku import quick

    random = Random(new_seed())
    if state.opening.choices:
        return [quick.quick_choice(state.board)]
    if state.opening.stage == PLACE_THREE and not state.stones:
        return list(quick.quick_opening(state.board.size, random))
    return [quick.quick_move(state, random)]
