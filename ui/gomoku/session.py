"""The game on the screen: its clock, and keeping it stored.

Beyond the engine's, a record's notes hold ``started`` (the clock has begun), ``counted``, ``link``
(the query that began it), ``study``, ``parked`` (the game to go back to from a study) and
``holds_game`` (that game was under way).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import match
from engine.gomoku.game import Game, new_record
from engine.gomoku.rules import BLACK, COLOURS
from engine.record import START
from ui.platform import routes
from ui.platform.clock import Stopwatch, epoch_milliseconds
from ui.platform.dom import Timer
from ui.storage import settings, store

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell, Data
    from engine.record import Move, Record

ROUTE = "#/gomoku"
_TICK_MS = 250


def put_aside(stored: Game) -> None:
    """Keep the stored game from being replaced by the next, if it has work in it."""
    notes = stored.record.notes
    if notes.get("study"):
        has_work = notes.get("started") or notes.get("holds_game")
    else:
        has_work = notes.get("started") and match.is_under_way(stored)
    if has_work:
        store.keep_unfinished("gomoku")


class Session:
    """Every change goes through here, and ends in ``on_change(the moves just made)``."""

    def __init__(
        self, on_change: Callable[[list[Move]], object], on_tick: Callable[[int], object]
    ) -> None:
        self.game = Game(new_record())
        self.stopwatch = Stopwatch(on_tick, _TICK_MS)
        self._on_change = on_change
        self._flag_fall = Timer(self._check_time)
        self._is_watched = True

    @property
    def notes(self) -> Data:
        return self.game.record.notes

    @property
    def is_study(self) -> bool:
        return bool(self.notes.get("study"))

    @property
    def line_to_review(self) -> list[int]:
        """A game as far as it stands; of a study, the whole line being followed."""
        return self.game.line() if self.is_study else self.game.record.path()

    def show(self, game: Game) -> None:
        """Take up a game where it stands."""
        self.game = game
        if not self.notes.get("link"):
            routes.replace(ROUTE)
        self.stopwatch.reset(game.record.elapsed)
        self._changed([])

    def start(self, record: Record) -> None:
        """Begin a game or a study of its own, which may already have moves."""
        record.id = store.new_id()
        record.notes["preset"] = bool(record.moves)
        self.show(Game(record))

    def replace(self, changes: Data) -> None:
        """A game with other settings. One that was under way is kept in the history."""
        self.save()
        put_aside(self.game)
        self.restart(changes)
        if self.game.computer_seat is not None:
            settings.change("gomoku_level", self.game.settings["opponent"])

    def usual_settings(self) -> Data:
        """The settings of the game being played, or of the one that a study has parked."""
        return dict(self.notes.get("parked", {}).get("settings", self.game.settings))

    def restart(self, changes: Data | None = None) -> None:
        """A new game with the same settings, but for these."""
        chosen = self.usual_settings()
        chosen.update(changes or {})
        chosen["turn"] = BLACK
        self.start(new_record(chosen))

    def make(self, steps: list[Cell | str | None]) -> None:
        """Make moves, each a point, None for a pass, or the kind of a declaration."""
        if self._check_time():
            return
        if self.game.record.current == START and not self.is_study:
            self._begin_afresh()
        game = self.game
        time = None if self.is_study else self.stopwatch.elapsed
        made = []
        for step in steps:
            if game.declare(step, time) if isinstance(step, str) else game.play(step, time):
                made.append(game.record.moves[game.record.current])
        if made:
            self.notes["started"] = True
            self._changed(made)

    def undo(self) -> bool:
        """False if there is nothing to take back."""
        game = self.game
        target = match.undo_target(game)
        if target is None:
            return False
        self.notes["helped"] = True
        game.seek(target)
        # With clocks, undo gives the time back too. Otherwise the game's time runs on.
        if target == START or game.settings["minutes"]:
            self.stopwatch.reset(self._time_of_last_move())
        self._changed([])
        return True

    def redo(self) -> bool:
        """False if there is nothing to redo."""
        if not self.game.can_redo:
            return False
        match.redo_turn(self.game)
        time = self._time_of_last_move()
        self.stopwatch.reset(time if self.game.state.is_over else max(time, self.stopwatch.elapsed))
        self._changed([])
        return True

    def seek(self, place: int) -> None:
        self.game.seek(place)
        self._changed([])

    def note_help(self) -> None:
        if not self.notes.get("helped"):
            self.notes["helped"] = True
            self.save()

    def watch(self, is_watched: bool) -> None:
        """The clock runs only while the game can be seen."""
        self._is_watched = is_watched
        self._run_clock()
        if not is_watched:
            self.save()

    def save(self) -> None:
        record = self.game.record
        record.elapsed = self.stopwatch.elapsed
        store.save_game(record)

    def name_players(self) -> None:
        """Write the names from the settings into the record, where results and files get them."""
        if self.is_study:
            return
        game = self.game
        names = [settings.get("name"), settings.get("second_name")]
        if game.computer_seat is not None:
            names = [names[0], ""] if game.computer_seat else ["", names[0]]
        for colour in COLOURS:
            self.notes[colour] = names[game.state.opening.seat_of(colour)]

    def _begin_afresh(self) -> None:
        """A move on a board undone to empty is the first of another game, if that one counted."""
        record = self.game.record
        if self.notes.get("counted") and not any(record.layout.values()):
            fresh = new_record(record.settings)
            fresh.id, fresh.notes["link"] = store.new_id(), self.notes.get("link", "")
            self.game = Game(fresh)
        self.notes["preset"] = False

    def _time_of_last_move(self) -> int:
        return max([0] + [move.time for move in self.game.record.line()])

    def _changed(self, made: list[Move]) -> None:
        self._run_clock()
        self.name_players()
        if made and self.game.state.is_over and not self.is_study:
            self._count_result(made[-1].time)
        self.save()
        self._on_change(made)

    def _count_result(self, time: int) -> None:
        from engine.gomoku.tree import rebuilt

        record = self.game.record
        self.stopwatch.reset(time)
        record.elapsed = time
        if "counted" in self.notes:
            self.notes["counted"] = "earlier"
            return
        self.notes["counted"] = "now"
        result = match.result(self.game, epoch_milliseconds())
        store.add_result(result, rebuilt(record, record.path()))

    def _run_clock(self) -> None:
        game = self.game
        self._flag_fall.cancel()
        is_begun = self.notes.get("started") and game.record.current != START
        if not (is_begun and self._is_watched) or game.state.is_over or self.is_study:
            self.stopwatch.stop()
            return
        self.stopwatch.start()
        deadline = self._deadline()
        if deadline is not None:
            self._flag_fall.start(deadline - self.stopwatch.elapsed + 1)

    def _deadline(self) -> int | None:
        if not self.game.settings["minutes"]:
            return None
        from engine.gomoku.clocks import deadline

        return deadline(self.game)

    def _check_time(self) -> bool:
        """End the game if the player to act has run out of time."""
        deadline, state = self._deadline(), self.game.state
        if deadline is None or not self.stopwatch.running:
            return False
        if self.stopwatch.elapsed < deadline:
            self._run_clock()
            return False
        self.game.declare(state.opening.colour_of(state.seat_to_act) + "-times-out", deadline)
        self._changed(self.game.record.line()[-1:])
        return True
