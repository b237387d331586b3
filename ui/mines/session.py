"""The game being played, with its clock, kept saved and counted once when it ends.

A record's notes: ``origin`` (random, seed, link, retry or daily), ``link`` (the query that started
it), ``seed``, ``start`` (the first cell), ``day``, and the marks ``practice`` and ``paused``.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.game import FLAG, MARK, Game, new_record
from engine.mines.settings import PRESETS
from engine.record import damaged

from .. import settings
from ..clock import Stopwatch, epoch_milliseconds
from ..dom import Timer
from ..storage import store

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Record
    from engine.results import Result

_KNOWN_LAYOUTS = ("link", "retry", "daily")
_SAVE_DELAY_MS = 50  # after the frame that shows the move


class Session:
    def __init__(self, on_tick: Callable[[int], object]) -> None:
        self.game = Game(new_record(*PRESETS[0][1:]))
        self.clock = Stopwatch(on_tick)
        self._saving = Timer(self.save)

    @property
    def record(self) -> Record:
        return self.game.record

    @property
    def size(self) -> tuple[int, int, int]:
        return self.game.width, self.game.height, self.game.mines

    @property
    def no_guess(self) -> bool:
        return bool(self.record.settings.get("no_guess"))

    @property
    def origin(self) -> str:
        return str(self.record.notes.get("origin", "random"))

    @property
    def category(self) -> str:
        return "{}x{}/{}".format(*self.size) + ("/no-guess" if self.no_guess else "")

    @property
    def is_practice(self) -> bool:
        return bool(self.record.notes.get("practice"))

    @property
    def can_rank(self) -> bool:
        return self.origin == "random" and not self.is_practice

    @property
    def has_stakes(self) -> bool:
        """Whether a record or a streak still hangs on the mines staying hidden."""
        return not self.game.is_over and not self.is_practice and self.origin in ("random", "daily")

    @property
    def start(self) -> Cell | None:
        start = self.record.notes.get("start")
        return (start[0], start[1]) if start else None

    @property
    def marked_start(self) -> Cell | None:
        """Where to begin on a board that was laid before the first click."""
        return self.start if self.game.status == "ready" and self.origin in _KNOWN_LAYOUTS else None

    def first_cell(self) -> Cell:
        """A good first click: the marked one, or the one from which the solver wins most."""
        return self.marked_start or (min(3, self.game.height // 2), min(3, self.game.width // 2))

    def load(self) -> None:
        """Take up the saved game, if there is a sound one."""
        record = store.load_game("mines")
        if record is not None:
            try:
                self.game = _checked_game(record)
            except InputError:
                store.set_aside_game("mines")
        self.record.id = self.record.id or store.new_id()
        self.clock.reset(self.record.elapsed)

    def put_aside(self) -> None:
        """Keep an unfinished game in the history, where the next one will not replace it."""
        if self.game.status == "playing":
            self.suspend()
            store.keep_unfinished("mines")

    def begin(self, record: Record) -> None:
        record.id = store.new_id()
        self.game = Game(record)
        self.clock.reset()
        self.save_soon()

    def play(self, kind: str, cell: Cell) -> list[int]:
        game = self.game
        time, was_ready = self.clock.elapsed, game.status == "ready"
        changed = game.play(kind, cell, time)
        if was_ready and game.status != "ready" and self.origin == "daily":
            from . import daily

            daily.note_start(self.record)
        if game.is_over:
            self.clock.reset(time)
            self._count()
        else:
            self.run_clock()
            self.save_soon()
        return changed

    def undo(self) -> None:
        self.game.undo()
        self.make_practice()
        if self.game.status == "ready":
            self.clock.reset()
            if self.origin not in _KNOWN_LAYOUTS:
                self.game.take_up_mines()  # so that the next first click is safe too
        self.run_clock()

    def make_practice(self) -> None:
        self.record.notes["practice"] = True
        self.save_soon()

    def run_clock(self) -> None:
        if self.game.status == "playing":
            self.clock.start()

    def suspend(self) -> None:
        """Stop the clock. Time to think is time to think, so the rankings mark the game."""
        if self.clock.running:
            self.clock.stop()
            self.record.notes["paused"] = True
            self.save()
        elif self._saving.pending:
            self.save()

    def save_soon(self) -> None:
        if not self._saving.pending:
            # Saving writes every move, so a very long game saves less often.
            self._saving.start(_SAVE_DELAY_MS + len(self.record.moves) // 4)

    def save(self) -> None:
        self._saving.cancel()
        self.record.elapsed = self.clock.elapsed
        store.save_game(self.record)

    def _count(self) -> None:
        from engine.mines.figures import game_figures
        from engine.results import Result

        game, record = self.game, self.record
        record.elapsed = self.clock.elapsed
        details: dict[str, object] = dict(game_figures(game))
        details.update(
            {
                "practice": self.is_practice,
                "paused": record.notes.get("paused"),
                "no_flags": not _placed_a_flag(game),
                "origin": self.origin,
                "name": settings.get("name"),
            }
        )
        ranked = game.status == "won" and self.can_rank
        self.result: Result = Result(
            record.id,
            "mines",
            self.category,
            game.status,
            record.elapsed,
            epoch_milliseconds(),
            ranked,
            details,
        )
        store.add_result(self.result, record)
        self.save()
        if self.origin == "daily":
            from . import daily

            daily.note_end(record, game.status == "won")


def _placed_a_flag(game: Game) -> bool:
    return any(move.kind in (FLAG, MARK) for move in game.effective_moves())


def _checked_game(record: Record) -> Game:
    game, notes = Game(record), record.notes
    start = notes.get("start", [0, 0])
    is_cell = isinstance(start, (list, tuple)) and [type(part) for part in start] == [int, int]
    if not is_cell or not game.contains((start[0], start[1])):
        raise damaged("start")
    if not str(notes.get("seed", "0")).lstrip("-").isdigit():
        raise damaged("seed")
    if notes.get("origin") == "daily" and not isinstance(notes.get("day"), int):
        raise damaged("day")
    return game
