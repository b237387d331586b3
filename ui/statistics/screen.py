"""A game's statistics, ranking and past games."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import js

from engine.results import CATEGORY
from engine.summary import Summary
from ui.platform import routes
from ui.platform.dom import button, el, fill
from ui.platform.language import date_text, t
from ui.statistics import figures, tables, words
from ui.statistics.chart import MOST_POINTS, chart
from ui.storage import games, history, replays, store
from ui.widgets import forms
from ui.widgets.screen import Screen
from ui.widgets.toast import announce

if TYPE_CHECKING:
    from engine.record import Record
    from engine.results import Row
    from ui.platform.dom import Element

_ALL = "all"
_PAGE_LENGTH = 20
_REPLAYS_PATIENCE_S = 10  # another page may hold the database, and the figures do not need it


class StatisticsScreen(Screen):
    def __init__(self, game: str) -> None:
        super().__init__(game)
        self.element.classList.add("page", "stats")
        self._filter = ""
        self._measure = history.schema(game).measures[0]
        self._page = 0
        self._visit = 0
        self._rows: list[Row] = []
        self._chosen: list[Row] = []
        self._categories: list[str] = []
        self._is_mixed = False
        self._replays: set[str] = set()
        self._summary = Summary(history.schema(game), [])

        self._chooser = el("div", "stats-filter")
        self._unfinished = el("div", "stats-part")
        self._body = el("div", "stats-part")
        self._plot = el("div", "stats-plot")
        self._past = el("div")
        self._range = el("span")
        self._newer = button(t("stats.newer"), lambda: self._turn(-1))
        self._older = button(t("stats.older"), lambda: self._turn(1))
        self._pager = el("div", "stats-pager", self._newer, self._range, self._older)
        head = el(
            "div",
            "stats-head",
            el("h2", None, t("stats.title")),
            self._chooser,
            button(t("storage.title"), _show_data, action="data"),
            el("a", {"href": "#/" + game, "class": "button primary"}, t("stats.play")),
        )
        fill(self.element, head, self._unfinished, self._body)

    def enter(self, query: dict[str, str]) -> None:
        self._filter, self._page = query.get("category", ""), 0
        js.window.scrollTo(0, 0)
        fill(self._chooser)
        fill(self._body, el("p", "stats-empty", t("stats.loading")))
        self.results_changed()

    def leave(self) -> None:
        self._visit += 1
        self._rows, self._chosen, self._summary = [], [], Summary(self._summary.schema, [])

    def results_changed(self) -> None:
        self._visit += 1
        self.element.setAttribute("aria-busy", "true")
        asyncio.create_task(self._load(self._visit))  # noqa: RUF006

    async def _load(self, visit: int) -> None:
        game = self.game_name
        try:
            kept = await asyncio.wait_for(replays.keys(), _REPLAYS_PATIENCE_S)
        except asyncio.TimeoutError:  # noqa: UP041 - MicroPython has no built-in one
            kept = []
        rows = await history.rows(game)
        if visit != self._visit:
            return
        self._replays = set(map(replays.id_of, kept))
        self._rows = rows
        self._categories = _most_played(game)
        self._show_unfinished()
        if rows:
            options = self._options()
            if self._filter not in [value for value, _ in options]:
                self._filter = rows[-1][CATEGORY]
            chooser = forms.select(options, self._filter, self._choose)
            chooser.setAttribute("aria-label", t("stats.filter." + game))
            fill(self._chooser, chooser)
            self._show()
        else:
            fill(self._chooser)
            art = el("div", "stats-empty-art", el("i"), el("i"), el("i"), el("i"))
            title, text = el("h3", None, t("stats.empty")), el("p", None, t("stats.empty.hint"))
            fill(self._body, el("div", "card stats-empty", art, title, text))
        self.element.setAttribute("aria-busy", "false")

    def _options(self) -> list[tuple[str, str]]:
        game, patterns = self.game_name, []
        if game == "gomoku":
            split = [one.split("/") for one in self._categories if one.count("/") == 2]
            patterns = sorted({"*/*/" + parts[2] for parts in split})
            patterns += sorted({parts[0] + "/*/*" for parts in split})
            patterns = [one for one in patterns if len(self._matching(one)) > 1]
        named = [(one, words.category_name(game, one)) for one in patterns + self._categories]
        return [(_ALL, t("stats.all"))] + named

    def _matching(self, pattern: str) -> set[str]:
        def matches(category: str) -> bool:
            pairs = zip(pattern.split("/"), category.split("/"))
            return all(wanted in (words.ANY, part) for wanted, part in pairs)

        if pattern != _ALL and words.ANY not in pattern:
            return {pattern}
        return {one for one in self._categories if pattern == _ALL or matches(one)}

    def _choose(self, pattern: str) -> None:
        self._filter, self._page = pattern, 0
        routes.replace(f"#/{self.game_name}/stats?category=" + js.encodeURIComponent(pattern))
        self._show()

    def _show(self) -> None:
        game, wanted = self.game_name, self._matching(self._filter)
        self._is_mixed = len(wanted) != 1
        self._chosen = chosen = [row for row in self._rows if row[CATEGORY] in wanted]
        between_people = {one for one in wanted if one.endswith("/human")}
        duels = Summary(
            history.schema(game), [row for row in chosen if row[CATEGORY] in between_people]
        )
        contests = Summary(
            history.schema(game), [row for row in chosen if row[CATEGORY] not in between_people]
        )
        self._summary = contests if contests.played else duels
        # Times on different Minesweeper boards do not compare.
        is_comparable = game == "gomoku" or not self._is_mixed
        names = list(history.schema(game).measures if is_comparable else ()) + ["win-rate"] * bool(
            contests.played
        )

        top = [figures.headline(len(chosen), contests, duels)]
        if is_comparable:
            top += [figures.measures(self._summary), el("p", "note", t("stats.measured"))]
        cards = [self._progress_card(names)]
        if not self._is_mixed:
            cards.append(self._ranking_card(next(iter(wanted))))
        overview = None
        if len(self._categories) > 1:
            overview = _card(
                t("stats.overview." + game), tables.overview_table(game, self._categories)
            )
        past = _card(t("stats.history"), self._past, self._pager)
        fill(
            self._body,
            el("div", "card stats-top", *top),
            el("div", "stats-pair", *cards),
            past,
            overview,
        )
        self._show_past()

    def _progress_card(self, names: list[str]) -> Element:
        measure = self._measure if self._measure in names else names[0]
        options = [(name, t("stats.measure." + name)) for name in names]
        chooser = forms.select(options, measure, self._choose_measure)
        chooser.setAttribute("aria-label", t("stats.chart.measure"))
        self._draw(measure)
        return _card(t("stats.progress"), self._plot, control=chooser)

    def _choose_measure(self, measure: str) -> None:
        self._measure = measure
        self._draw(measure)

    def _draw(self, measure: str) -> None:
        group, points = self._summary.progress(measure, MOST_POINTS)
        if len(points) > 1:
            fill(self._plot, chart(self.game_name, measure, group, points))
        else:
            key = "stats.chart.needs-games" if measure == "win-rate" else "stats.chart.needs-wins"
            fill(self._plot, el("p", "stats-empty", t(key)))

    def _ranking_card(self, category: str) -> Element:
        rows = store.standing(self.game_name, category).ranked_rows
        if not rows:
            return _card(t("stats.ranking"), el("p", "stats-empty", t("stats.ranking.empty")))
        return _card(t("stats.ranking"), tables.ranking_table(self.game_name, rows, self._replays))

    def _turn(self, step: int) -> None:
        self._page += step
        self._show_past()
        announce(self._range.textContent)

    def _show_past(self) -> None:
        total = len(self._chosen)
        last_page = max(0, total - 1) // _PAGE_LENGTH
        self._page = max(0, min(self._page, last_page))
        end = total - self._page * _PAGE_LENGTH
        rows = self._chosen[max(0, end - _PAGE_LENGTH) : end][::-1]
        fill(self._past, tables.history_table(self.game_name, rows, self._replays, self._is_mixed))
        first = total - end + 1
        self._range.textContent = t(
            "stats.range", first=first, last=first + len(rows) - 1, total=total
        )
        self._pager.hidden = last_page == 0
        # Not `disabled`, which would drop the keyboard's focus.
        self._newer.setAttribute("aria-disabled", "false" if self._page else "true")
        self._older.setAttribute("aria-disabled", "false" if self._page < last_page else "true")

    def _show_unfinished(self) -> None:
        """Games that other tabs left, or that came with an import."""
        own = games.own_slot(self.game_name)
        lines = [
            self._unfinished_line(date, name, record)
            for date, name, record in games.saved(self.game_name)
            if name != own and games.is_unfinished(record)
        ]
        listing = el("ul", "stats-unfinished", *lines)
        fill(self._unfinished, _card(t("stats.unfinished"), listing) if lines else None)

    def _unfinished_line(self, date: int, name: str, record: Record) -> Element:
        def resume() -> None:
            games.choose(self.game_name, name)
            routes.go("#/" + self.game_name)

        text = t("stats.unfinished.line", date=date_text(date, True), count=len(record.path()))
        board = el("small", None, words.board_name(record))
        return el("li", None, el("span", None, text, board), button(t("stats.continue"), resume))


def _most_played(game: str) -> list[str]:
    counted = [(-store.standing(game, one).played, one) for one in history.categories(game)]
    return [category for _, category in sorted(counted)]


def _card(title: str, *content: Element, control: Element = None) -> Element:
    head = el("div", "stats-card-head", el("h3", None, title), control)
    return el("section", "card", head, *content)


def _show_data() -> None:
    from ui.shell.data_dialog import show_data_dialog

    show_data_dialog()
