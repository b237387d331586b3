"""One game under review: the verdict, the board with its replay, and the moments that mattered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jsffi import to_js

from ui.platform.dom import Timer, button, el, fill, matches
from ui.platform.language import t
from ui.review.cards import Card, MomentList
from ui.review.chart import Chart
from ui.review.controls import Controls
from ui.review.frame import Hud, View, keep_in_sight
from ui.review.playback import Playback
from ui.review.second_try import SecondTry
from ui.widgets.screen import Command
from ui.widgets.toast import announce
from ui.workers.slot import Slot

if TYPE_CHECKING:
    from engine.record import Record
    from ui.platform.dom import Element
    from ui.review.subject import Remark, Subject
    from ui.workers.request import Failure

_TRAIL_MS = 500
_NEWS_MS = 250  # results come faster than they are worth drawing
_ONE_COLUMN = "(max-width: 56rem)"


class GameView(View):
    def __init__(self, game: str, subject: Subject) -> None:
        self._subject = subject
        self._playback = Playback(self._moved)
        self._slot = Slot(self._show_failure, self._show_progress)
        self._second_try: SecondTry | None = None
        self._shown: tuple[int, bool] | None = None
        self._said = ""
        self._moments: list[Remark] = []
        self._news = Timer(self._show_news)

        self._verdict = Card("review-verdict", t("review.verdict"))
        self._remark = Card("review-remark", t("review.remark"))
        self._list = MomentList(subject.place, self._visit)
        self._figures = el("section", "card review-figures")
        self._hud = Hud(game)
        self._chart = Chart(self._playback.scrub if subject.is_timeline else self._playback.go_to)
        self._controls = Controls(self._playback, self._step_to, subject.tool)
        parts = (self._hud, subject.board, self._chart, self._controls)
        table = el("div", "table", *[part.element for part in parts])
        self._play_area = el("div", "play", table, el("div", "notices", self._remark.element))
        side = el("div", "side", self._list.element, self._figures)
        self.element = el("div", "stage review", self._verdict.element, self._play_area, side)

    def start(self, record: Record) -> None:
        """Show a game, once the element is in the document. A damaged one raises InputError."""
        subject, playback = self._subject, self._playback
        subject.load(record)
        playback.load(subject.times)
        self._shown = None
        self._hud.show(*subject.heading())
        self._chart.set_end(subject.times[-1] if subject.is_timeline else playback.last)
        self._analyse()

    def stop(self) -> None:
        self._news.cancel()
        self.pause()
        self._end_second_try()
        self._subject.rest()
        self._slot.cancel()

    def pause(self) -> None:
        self._playback.pause()

    def menu(self) -> list[Command | None]:
        return self._subject.commands()

    def shortcuts(self) -> list[Command]:
        mistake = self._mistake_from(self._playback.step) or self._mistake_from(0)
        return self._controls.shortcuts() + [
            Command(t("review.next-moment"), self._next_moment, "N", bool(self._moments)),
            Command(t("review.try"), lambda: self._try_again(mistake), "T", bool(mistake)),
        ]

    def _analyse(self) -> None:
        self._subject.analyse(self._slot, self._take_news)
        self._show_news()

    def _take_news(self) -> None:
        if not self._slot.is_waiting:
            self._news.cancel()
            self._show_news()
        elif not self._news.pending:
            self._news.start(_NEWS_MS)

    def _show_failure(self, failure: Failure) -> None:
        self._verdict.show_failure(t("review.failed"), failure, self._analyse)

    def _show_progress(self) -> None:
        if not self._slot.is_waiting:
            return
        if self._slot.loading is None:
            self._verdict.show_progress(t("review.judging"), self._subject.progress)
        else:
            self._verdict.show_progress(t("review.loading"), self._slot.loading)

    def _show_news(self) -> None:
        subject = self._subject
        verdict = subject.verdict()
        if verdict is None:
            self._show_progress()
        else:
            step = verdict.step
            show = button(t("review.show"), lambda: self._visit(step), "review", action="show")
            self._verdict.show(
                verdict, self._try_button(verdict, "primary"), show if step else None
            )
            announce(verdict.words())
        self._moments = subject.moments()
        self._list.show(self._moments)
        self._list.point_at(self._playback.step)
        self._chart.draw(subject.curve())
        fill(self._figures, el("h2", None, t("review.figures")), subject.figures())
        is_stale = self._shown is None or self._said != subject.remark(self._playback.step).words()
        if is_stale and self._second_try is None:
            self._shown = None
            self._moved()

    def _moved(self) -> None:
        subject, playback = self._subject, self._playback
        step, time, is_still = playback.step, int(playback.time), not playback.is_playing
        self._end_second_try()
        if self._shown != (step, is_still):
            self._controls.refresh()
            self._shown = (step, is_still)
            subject.show(step, is_still)
            remark = subject.remark(step)
            self._show_remark(remark, is_still)
            self._list.point_at(step)
            # Where the two lie too far apart, the better cell matters more.
            for cell in (subject.cell(step), remark.better if is_still else None):
                if cell is not None:
                    keep_in_sight(subject.board, cell)
        # A still step keeps the whole way that the pointer came to it.
        since = subject.times[max(step - 1, 0)] if is_still else time - _TRAIL_MS
        subject.show_time(time, since)
        words = subject.clock(step, time)
        self._hud.readout.textContent = words
        self._chart.point_at(time if subject.is_timeline else step, words)

    def _show_remark(self, remark: Remark, is_still: bool) -> None:
        self._said = remark.words()
        if not is_still:
            remark.details = []
            self._remark.show(remark)
            return
        link = None
        if remark.link:
            label, step = remark.link
            link = button(label, lambda: self._visit(step), action="follow")
        self._remark.show(remark, link, beside=self._try_button(remark, ""))

    def _try_button(self, remark: Remark, style: str) -> Element:
        if not remark.is_mistake:
            return None
        return button(t("review.try"), lambda: self._try_again(remark.step), "undo", style, "try")

    def _step_to(self, step: int) -> None:
        self._playback.go_to(step)
        step = self._playback.step
        announce(self._subject.place(step) + " " + self._subject.remark(step).words())

    def _visit(self, step: int) -> None:
        self._step_to(step)
        self._bring_board_into_view()

    def _bring_board_into_view(self) -> None:
        if matches(_ONE_COLUMN):
            self._play_area.scrollIntoView(to_js({"block": "nearest"}))

    def _next_moment(self) -> None:
        later = [moment for moment in self._moments if moment.step > self._playback.step]
        self._visit((later or self._moments)[0].step)

    def _mistake_from(self, step: int) -> int:
        """The first mistake at this step or after it, or 0."""
        steps = [each.step for each in self._moments if each.is_mistake and each.step >= step]
        return steps[0] if steps else 0

    def _try_again(self, step: int) -> None:
        self._playback.go_to(step)
        following = self._mistake_from(step + 1)
        on_next = (lambda: self._try_again(following)) if following else None
        self._second_try = SecondTry(
            self._subject, step, self._remark, lambda: self._step_to(step), on_next
        )
        self._shown = None
        self.element.setAttribute("data-trying", "")
        self._subject.board.focus(self._subject.cell(step))
        self._bring_board_into_view()

    def _end_second_try(self) -> None:
        if self._second_try is not None:
            self._second_try.stop()
            self._second_try = None
            self.element.removeAttribute("data-trying")
