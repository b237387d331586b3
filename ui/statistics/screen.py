"""A game's statistics, ranking and past games."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import js

from engine.results import CATEGORY, Result
from engine.summary import WIN_RATE, Summary
from ui.platform import routes
from ui.platform.dom import button, el, fill
from ui.platform.language import date_text, t
from ui.statistics import figures, tables
from ui.statistics.chart import MOST_POINTS, chart
from ui.storage import games, history, replays, store
from ui.widgets import forms
from ui.widgets.screen import Screen
from ui.widgets.toast import announce

if TYPE_CHECKING:
    from engine.record import Record
    from engine.results import Row
    from engine.standing import Standing
    from ui.game.kind import GameKind
    from ui.platform.dom import Element

_ALL = "all"
_PAGE_LENGTH = 20
_REPLAYS_TIMEOUT_S = 10  # another page may hold the database, and the figures do not need it


class StatisticsScreen(Screen):
    def __init__(self, kind: GameKind) -> None:
        super().__init__(kind.name)
        self._words = kind.result_words()
        self.element.classList.add("page", "stats")
        self._filter = ""
        self._measure = self._words.schema.measures[0]
        self._page = 0
        self._load_number = 0  # a load that finds it changed is out of date
        self._rows: list[Row] = []
        self._chosen: list[Row] = []
        self._standings: dict[str, Standing] = {}
        self._categories: list[str] = []  # the most played first
        self._groups: dict[str, set[str]] = {}
        self._is_mixed = False
        self._replays: set[str] = set()
        self._summary = Summary(self._words.schema, [])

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
            el("a", {"href": "#/" + kind.name, "class": "button primary"}, t("stats.play")),
        )
        fill(self.element, head, self._unfinished, self._body)

    def enter(self, query: dict[str, str]) -> None:
        self._filter, self._page = query.get("category", ""), 0
        js.window.scrollTo(0, 0)
        fill(self._chooser)
        fill(self._body, el("p", "stats-empty", t("stats.loading")))
        self.results_changed()

    def leave(self) -> None:
        self._load_number += 1
        self._rows, self._chosen, self._summary = [], [], Summary(self._words.schema, [])

    def results_changed(self) -> None:
        self._load_number += 1
        self.element.setAttribute("aria-busy", "true")
        asyncio.create_task(self._load(self._load_number))  # noqa: RUF006

    async def _load(self, number: int) -> None:
        game = self.game_name
        try:
            kept = await asyncio.wait_for(replays.keys(), _REPLAYS_TIMEOUT_S)
        except asyncio.TimeoutError:  # noqa: UP041 - MicroPython has no built-in one
            kept = []
        rows = await history.rows(game)
        if number != self._load_number:
            return
        self._replays = set(map(replays.id_of, kept))
        self._rows = rows
        standings = {one: store.standing(game, one) for one in history.categories(game)}
        self._standings = standings
        self._categories = sorted(standings, key=lambda one: (-standings[one].played, one))
        self._groups = self._words.category_groups(self._categories)
        self._show_unfinished()
        if rows:
            options = self._options()
            if self._filter not in [value for value, _ in options]:
                self._filter = rows[-1][CATEGORY]
            chooser = forms.select(options, self._filter, self._choose)
            chooser.setAttribute("aria-label", self._words.category_heading())
            fill(self._chooser, chooser)
            self._show()
        else:
            fill(self._chooser)
            art = el("div", "stats-empty-art", el("i"), el("i"), el("i"), el("i"))
            title, text = el("h3", None, t("stats.empty")), el("p", None, t("stats.empty.hint"))
            fill(self._body, el("div", "card stats-empty", art, title, text))
        self.element.setAttribute("aria-busy", "false")

    def _options(self) -> list[tuple[str, str]]:
        groups = sorted([name for name, members in self._groups.items() if len(members) > 1])
        named = [(name, self._words.category_name(name)) for name in groups + self._categories]
        return [(_ALL, t("stats.all"))] + named

    def _choose(self, name: str) -> None:
        self._filter, self._page = name, 0
        routes.replace(tables.category_route(self.game_name, name))
        self._show()

    def _show(self) -> None:
        words, schema, name = self._words, self._words.schema, self._filter
        wanted = set(self._categories) if name == _ALL else self._groups.get(name, {name})
        self._is_mixed = len(wanted) != 1
        self._chosen = chosen = [row for row in self._rows if row[CATEGORY] in wanted]
        for_two = set(filter(words.is_two_player, wanted))
        two_player = Summary(schema, [row for row in chosen if row[CATEGORY] in for_two])
        solo = Summary(schema, [row for row in chosen if row[CATEGORY] not in for_two])
        self._summary = solo if solo.played else two_player

        top, measures = [figures.headline(len(chosen), solo, two_player)], []
        if words.categories_compare or not self._is_mixed:
            top += [figures.measures(words, self._summary), el("p", "note", t("stats.measured"))]
            measures = list(schema.measures)
        if solo.played:
            measures.append(WIN_RATE)
        cards = [self._progress_card(measures)] if measures else []
        if not self._is_mixed:
            cards.append(self._ranking_card(next(iter(wanted))))
        overview = None
        if len(self._categories) > 1:
            table = tables.overview(words, self._categories, self._standings)
            overview = _card(words.overview_title(), table)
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
            fill(self._plot, chart(self._words, measure, group, points))
        else:
            key = "stats.chart.needs-games" if measure == WIN_RATE else "stats.chart.needs-wins"
            fill(self._plot, el("p", "stats-empty", t(key)))

    def _ranking_card(self, category: str) -> Element:
        standing = self._standings.get(category)
        if standing is None or not standing.ranked_rows:
            return _card(t("app.ranking"), el("p", "stats-empty", t("stats.ranking.empty")))
        return _card(t("app.ranking"), tables.ranking(self._words, standing.ranking, self._replays))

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
        results = [Result.from_row(self._words.schema, row) for row in rows]
        fill(self._past, tables.history(self._words, results, self._replays, self._is_mixed))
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
        board = el("small", None, self._words.board_name(record))
        return el("li", None, el("span", None, text, board), button(t("stats.continue"), resume))


def _card(title: str, *content: Element, control: Element = None) -> Element:
    head = el("div", "stats-card-head", el("h3", None, title), control)
    return el("section", "card", head, *content)


def _show_data() -> None:
    from ui.shell.data_dialog import show_data_dialog

    show_data_dialog()
