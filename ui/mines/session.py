"""The game being played, with its clock, kept saved and counted once when it ends.

A record's notes: ``origin`` (random, seed, link, retry or daily), ``link`` (the query that started
it), ``seed``, ``start`` (the first cell), ``day``, the marks ``practice`` and ``paused``, and
``on_hold`` while the player has it paused.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.game import FLAG, MARK, Game, new_record
from engine.mines.settings import PRESETS
from engine.record import damaged
from ui.platform.clock import Stopwatch, epoch_milliseconds
from ui.platform.dom import Timer
from ui.storage import settings, store

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Record
    from engine.results import Result

_KNOWN_LAYOUTS = ("link", "retry", "daily")
_HELPED = "mines-helped"  # names the game that last had help, which another tab may be playing too
_SAVE_DELAY_MS = 50  # after the frame that shows the move


class Session:
    def __init__(self, on_tick: Callable[[int], object]) -> None:
        self.game = Game(new_record(*PRESETS[0][1:]))
        self.clock = Stopwatch(on_tick)
        self._saving = Timer(self.save)
        self._is_on_show = False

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
    def is_paused(self) -> bool:
        return bool(self.record.notes.get("on_hold")) and self.game.status == "playing"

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

    @property
    def required_start(self) -> Cell | None:
        """The marked cell, unless the player has seen the board and may begin anywhere."""
        return None if self.origin == "retry" else self.marked_start

    @property
    def opens_an_area(self) -> bool:
        """Whether the first click does. A seed gives one board, whatever the player's settings."""
        is_fixed = self.no_guess or "seed" in self.record.notes
        return is_fixed or settings.get("first_click") == "opening"

    def first_cell(self) -> Cell:
        """A good first click: the marked one, or the one from which the solver wins most."""
        if not self.marked_start and not self.opens_an_area:
            return 0, 0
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
            self.record.notes["paused"] = True
            self.save()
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
            from ui.mines import daily

            daily.note_start(self.record)
        if game.is_over:
            self.clock.reset(time)
            self._count()
        else:
            self._follow_clock()
            self.save_soon()
        return changed

    def undo(self) -> None:
        self.make_practice()
        self.game.undo()
        if self.game.status == "ready":
            self.clock.reset()
            if self.origin not in _KNOWN_LAYOUTS:
                self.game.take_up_mines()  # so that the next first click is safe too
        self.set_paused(False)

    def make_practice(self) -> None:
        if self.has_stakes:
            store.add_progress(_HELPED, "game", self.record.id)
        self.record.notes["practice"] = True
        self.save_soon()

    def set_paused(self, on: bool) -> None:
        self.record.notes["on_hold"] = on
        self._follow_clock()
        self.save_soon()

    def set_on_show(self, on: bool) -> None:
        """The clock runs only while the board is on show. Leaving may be a last chance to save."""
        self._is_on_show = on
        self._follow_clock()
        if not on and self._saving.pending:
            self.save()

    def _follow_clock(self) -> None:
        if self.game.status == "playing" and self._is_on_show and not self.is_paused:
            self.clock.start()
        elif self.clock.running:
            self.clock.stop()
            self.record.notes["paused"] = True  # time to think, so the rankings mark the game
            self.save_soon()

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
        from engine.mines.results import SCHEMA
        from engine.results import Result

        game, record = self.game, self.record
        record.elapsed = self.clock.elapsed
        if store.load_progress(_HELPED).get("game") == record.id:
            record.notes["practice"] = True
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
            SCHEMA,
            record.id,
            self.category,
            game.status,
            record.elapsed,
            epoch_milliseconds(),
            ranked,
            details,
        )
        if self.origin == "daily":
            from ui.mines import daily

            daily.note_end(record, game.status == "won")
        store.add_result(self.result, record)
        self.save()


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
