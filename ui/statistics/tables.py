"""The page's tables: a ranking, and an overview of every category."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ui.game.results import NOTHING
from ui.platform.dom import el
from ui.platform.language import date_text, t
from ui.widgets.ranking import ranking_table, table

if TYPE_CHECKING:
    from engine.results import Result
    from engine.standing import Standing
    from ui.game.results import ResultWords
    from ui.platform.dom import Element
    from ui.widgets.ranking import Column


def ranking(words: ResultWords, results: list[Result]) -> Element:
    def name(result: Result) -> Element:
        return el("div", None, el("bdi", None, words.winner(result)), *_marks(words, result))

    columns: list[Column[Result]] = [(words.winner_heading(), "name", name)]
    columns += [_measure_column(words, measure) for measure in words.schema.measures[:2]]
    columns.append((t("stats.column.date"), "minor", lambda result: date_text(result.date)))
    columns.append(_replay_column(words))
    return ranking_table(t("app.rank"), columns, results, label=t("app.ranking"))


def overview(words: ResultWords, categories: list[str], standings: dict[str, Standing]) -> Element:
    schema, measure = words.schema, words.schema.measures[0]

    def link(category: str) -> Element:
        route = category_route(schema.game, category)
        return el("a", {"href": route}, words.category_name(category))

    def wins(category: str, count: int) -> str:
        return NOTHING if words.is_two_player(category) else str(count)

    def best(category: str) -> str:
        rows = standings[category].ranked_rows
        return words.figure(measure, schema.measure(measure, rows[0]) if rows else None)

    columns: list[Column[str]] = [
        (words.category_heading(), "name", link),
        (t("stats.played"), "number", lambda one: str(standings[one].played)),
        (t("stats.won"), "number", lambda one: wins(one, standings[one].won)),
        (t("stats.best-streak"), "number minor", lambda one: wins(one, standings[one].best_streak)),
        (t("stats.best." + measure), "number", best),
    ]
    return table(words.overview_title(), columns, categories)


def category_route(game: str, category: str) -> str:
    return f"#/{game}/stats?category={js.encodeURIComponent(category)}"


def _measure_column(words: ResultWords, measure: str) -> Column[Result]:
    return t("stats.measure." + measure), "number", lambda result: words.measured(measure, result)


def _marks(words: ResultWords, result: Result) -> list[Element]:
    return [part for mark in words.marks(result) for part in (" ", el("span", "badge", mark))]


def _replay_column(words: ResultWords) -> Column[Result]:
    def link(result: Result) -> Element:
        label = t("stats.review-of", date=date_text(result.date, True))
        return el("a", {"href": words.review_route(result), "aria-label": label}, t("app.review"))

    return t("stats.column.replay"), "link", link
