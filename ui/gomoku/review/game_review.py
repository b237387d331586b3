"""A game of Gomoku under review. Each move of the record's line is a step."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from engine.gomoku.game import Game
from engine.gomoku.rules import COLOURS, other
from engine.gomoku.state import State
from ui.gomoku import jobs
from ui.gomoku.board import GomokuBoard
from ui.gomoku.review import words
from ui.gomoku.words import (
    board_name,
    colour_name,
    move_text,
    opponent_name,
    reason,
    seat_name,
    stone,
)
from ui.platform.dom import el
from ui.platform.language import t
from ui.review.chart import Curve
from ui.review.game_review import GameReview, Remark

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.gomoku.answers import JudgedMove, Retry, Review, Summary
    from engine.gomoku.game import GomokuRecord
    from engine.record import Record
    from ui.platform.dom import Element
    from ui.workers.slot import Slot


class GomokuReview(GameReview):
    def __init__(self) -> None:
        self._board = GomokuBoard(self.choose)
        super().__init__(self._board)

    def load(self, record: Record) -> None:
        self._game = Game(cast("GomokuRecord", record))
        self._size = self._game.size
        super().load(record)
        self._states = [State(record.settings, record.layout)]
        self._numbers = [0]
        for move in self.moves:
            state = self._states[-1].copy()
            state.apply(move.kind, move.cell)
            self._states.append(state)
            self._numbers.append(self._numbers[-1] + (move.kind in COLOURS))
        self._entries: dict[int, JudgedMove] = {}
        self._summary: Summary | None = None

    def heading(self) -> tuple[str, str]:
        game = self._game
        names = {colour: seat_name(game, game.state.opening.seat_of(colour)) for colour in COLOURS}
        details = [board_name(game.settings)]
        if game.opponent_seat is not None:
            details.append(opponent_name(game.settings["opponent"]))
        return t("review.gomoku.players", **names), " · ".join(details)

    def place(self, step: int) -> str:
        if step and self.moves[step - 1].kind in COLOURS:
            return f"{self._numbers[step]}. {words.point(self.cell(step), self._size)}"
        return ""

    def clock(self, step: int, time: int) -> str:  # noqa: ARG002
        return f"{self._numbers[step]} / {self._numbers[-1]}"

    def show(self, step: int, is_paused: bool) -> None:
        board, entry = self._board, self._entries.get(step)
        if not (is_paused and entry and self._is_key(entry)):
            self._paint(self._states[step])
            return
        # A missed win is shown from before the move, so that its line has the board it needs.
        is_missed = entry["forced"] == "missed"
        self._paint(self._states[step - is_missed])
        line = [(cell[0], cell[1]) for cell in entry["forced_line"] or () if cell]
        board.show_line(line, entry["colour"] if is_missed else other(entry["colour"]))
        cell = self.cell(step)
        if cell is not None:
            tone = "bad" if words.tone(entry, self._is_losing(entry)) == "bad" else "warn"
            board.show_labels({cell: (words.SIGNS.get(entry["verdict"], "?"), tone)})
        if entry["best"] and words.has_better(entry):
            board.show_hint([(entry["best"][0], entry["best"][1])])

    def _paint(self, state: State, mover: str = "") -> None:
        self._board.show(state)
        self._board.set_mover(mover)

    def _is_losing(self, entry: JudgedMove) -> bool:
        return bool(self._summary and self._summary["losing_ply"] == entry["ply"])

    def _is_key(self, entry: JudgedMove) -> bool:
        return words.is_fault(entry) or self._is_losing(entry)

    def analyse(self, slot: Slot, on_update: Callable[[], None]) -> None:
        def take(update: Review) -> None:
            self._entries.update({entry["ply"]: entry for entry in update["moves"]})
            self.progress, self._summary = update["progress"], update.get("summary")
            on_update()

        job = jobs.review_game(self._game.record.to_data())
        slot.ask(job, take, take)

    def verdict(self) -> Remark | None:
        if self._summary is None:
            return None
        ply = self._summary["losing_ply"] or 0
        faults = sum(1 for entry in self._entries.values() if words.is_fault(entry))
        return words.verdict(self._states[-1], self._entries.get(ply), self._numbers[ply], faults)

    def remark(self, step: int) -> Remark:
        if step == 0:
            return super().remark(step)
        state, entry = self._states[step], self._entries.get(step)
        if entry and (self._is_key(entry) or not state.is_over):
            return words.on_move(entry, self.place(step), self._size, self._is_losing(entry))
        if state.is_over:
            return Remark("plain", reason(state), t("review.end.help"))
        return Remark("plain", self.place(step) or move_text(self.moves[step - 1], self._size))

    def _in_order(self) -> list[JudgedMove]:
        return [self._entries[ply] for ply in range(len(self.times)) if ply in self._entries]

    def moments(self) -> list[Remark]:
        moments = []
        for entry in self._in_order():
            if self._is_key(entry):
                is_losing = self._is_losing(entry)
                title, tone = words.title(entry, is_losing), words.tone(entry, is_losing)
                text = "{before} → {after}".format(**words.swing(entry))
                moment = Remark(tone, title, text, entry["ply"], words.has_better(entry))
                moment.colour = entry["colour"]
                moments.append(moment)
        return moments

    def curve(self) -> Curve:
        entries, end = self._in_order(), max(len(self.moves), 1)
        points = [(entry["ply"] / end, entry["after"]) for entry in entries]
        points.insert(0, (0.0, entries[0]["before"] if entries else 0.5))
        points.append((1.0, points[-1][1] if self._summary else 0.5))
        marks = [
            (moment.step / end, self._entries[moment.step]["after"], moment.tone)
            for moment in self.moments()
        ]
        return Curve(t("review.gomoku.chart"), points, marks)

    def figures(self) -> Element:
        def row(label: str, values: list[str], tag: str = "span") -> Element:
            cells = [el("td", "number", el(tag, None, value)) for value in values]
            return el("tr", None, el("th", {"scope": "row"}, label), *cells)

        shares = [self._summary["accuracy"][side] if self._summary else None for side in COLOURS]
        accuracy = ["–" if share is None else f"{round(share)}%" for share in shares]
        rows = [row(t("review.gomoku.accuracy"), accuracy, "strong")]
        judged = [(e["colour"], e["verdict"]) for e in self._entries.values() if e["final"]]
        for verdict in ("inaccuracy", "mistake", "blunder"):
            counts = [str(judged.count((side, verdict))) for side in COLOURS]
            rows.append(row(t("review.gomoku.count." + verdict), counts))
        heads = [el("th", "number", stone(side), " " + colour_name(side)) for side in COLOURS]
        head = el("thead", None, el("tr", None, el("td"), *heads))
        return el("table", "list review-accuracy", head, el("tbody", None, *rows))

    def show_task(self, step: int) -> str:
        entry = self._entries[step]
        self._paint(self._states[step - 1], entry["colour"])
        key = "review.gomoku.try.find-" + (entry["forced"] or "better")
        return t(
            key, side=colour_name(entry["colour"]), move=words.point(entry["cell"], self._size)
        )

    def attempt(
        self, slot: Slot, step: int, cell: Cell, on_result: Callable[[Remark], None]
    ) -> None:
        before, entry = self._states[step - 1], self._entries[step]
        colour = entry["colour"]
        if not before.is_empty(cell):
            return
        self._paint(before, colour)
        foul = before.foul_at(cell, colour)
        if foul:
            self._board.show_foul(cell, foul)
            on_result(Remark("warn", t("review.try.not-yet"), t("review.gomoku.try.foul")))
            return

        def judged(answer: Retry) -> None:
            line = [(point[0], point[1]) for point in answer["line"] if point]
            is_forced = answer["forced"] in ("win", "allowed")
            self._board.show_line(line if is_forced else line[:2], colour)
            on_result(words.on_attempt(answer, self._size))

        self._board.show_line([cell], colour)
        job = jobs.review_attempt(self._game.record.to_data(), step, cell, entry["best"])
        slot.ask(job, judged)
