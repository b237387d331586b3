"""A game's statistics, ranking and progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.results import CATEGORY
from engine.summary import WIN_RATE, Summary
from ui.platform import guard, routes
from ui.platform.dom import button, el, fill, icon
from ui.platform.language import t
from ui.statistics import figures, tables
from ui.statistics.chart import MOST_POINTS, chart
from ui.storage.browser import store
from ui.widgets import forms
from ui.widgets.screen import Screen

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.results import Row
    from engine.standing import Standing
    from ui.game.kind import GameKind
    from ui.platform.dom import Element

_ALL = "all"


class StatisticsScreen(Screen):
    def __init__(self, kind: GameKind[Any], on_data: Callable[[], object]) -> None:
        super().__init__(kind.name)
        self._words = kind.result_words()
        self.element.classList.add("page", "stats")
        self._filter = ""
        self._measure = self._words.schema.measures[0]
        self._load_number = 0  # a load that finds it changed is out of date
        self._rows: list[Row] = []
        self._standings: dict[str, Standing] = {}
        self._categories: list[str] = []  # the most played first
        self._groups: dict[str, set[str]] = {}
        self._summary = Summary(self._words.schema, [])

        self._chooser = el("div", "stats-filter")
        self._body = el("div", "stats-part")
        self._plot = el("div", "stats-plot")
        library = icon("file"), el("span", "label", t("app.page.library"))
        head = el(
            "div",
            "stats-head",
            el("h2", None, t("stats.title")),
            self._chooser,
            button(t("storage.title"), on_data, action="data"),
            el("a", {"href": f"#/{kind.name}/library", "class": "button"}, *library),
            el("a", {"href": "#/" + kind.name, "class": "button primary"}, t("stats.play")),
        )
        fill(self.element, head, self._body)

    def enter(self, query: dict[str, str]) -> None:
        self._filter = query.get("category", "")
        js.window.scrollTo(0, 0)
        fill(self._chooser)
        fill(self._body, el("p", "stats-empty", t("stats.loading")))
        self.results_changed()

    def leave(self) -> None:
        self._load_number += 1
        self._rows, self._summary = [], Summary(self._words.schema, [])

    def results_changed(self) -> None:
        self._load_number += 1
        self.element.setAttribute("aria-busy", "true")
        guard.spawn(self._load(self._load_number))

    async def _load(self, number: int) -> None:
        history = store.history(self.game_name)
        rows = await history.rows()
        if number != self._load_number:
            return
        self._rows = rows
        standings = {one: history.standing(one) for one in history.categories()}
        self._standings = standings
        self._categories = sorted(standings, key=lambda one: (-standings[one].played, one))
        self._groups = self._words.category_groups(self._categories)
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
        self._filter = name
        routes.replace(tables.category_route(self.game_name, name))
        self._show()

    def _show(self) -> None:
        words, schema, name = self._words, self._words.schema, self._filter
        wanted = set(self._categories) if name == _ALL else self._groups.get(name, {name})
        is_mixed = len(wanted) != 1
        chosen = [row for row in self._rows if row[CATEGORY] in wanted]
        for_two = set(filter(words.is_two_player, wanted))
        two_player = Summary(schema, [row for row in chosen if row[CATEGORY] in for_two])
        solo = Summary(schema, [row for row in chosen if row[CATEGORY] not in for_two])
        self._summary = solo if solo.played else two_player

        top, measures = [figures.headline(len(chosen), solo, two_player)], []
        if words.categories_compare or not is_mixed:
            top += [figures.measures(words, self._summary), el("p", "note", t("stats.measured"))]
            measures = list(schema.measures)
        if solo.played:
            measures.append(WIN_RATE)
        cards = [self._progress_card(measures)] if measures else []
        if not is_mixed:
            cards.append(self._ranking_card(next(iter(wanted))))
        overview = None
        if len(self._categories) > 1:
            table = tables.overview(words, self._categories, self._standings)
            overview = _card(words.overview_title(), table)
        fill(
            self._body, el("div", "card stats-top", *top), el("div", "stats-pair", *cards), overview
        )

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
            return _card(t("app.ranking"), el("p", "stats-empty", t("app.ranking.empty")))
        return _card(t("app.ranking"), tables.ranking(self._words, standing.ranking))


def _card(title: str, *content: Element, control: Element = None) -> Element:
    head = el("div", "stats-card-head", el("h3", None, title), control)
    return el("section", "card", head, *content)
