"""The page's tables: a ranking, the past games, and every category at a glance."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.results import Result
from ui.platform.dom import el
from ui.platform.language import date_text, t
from ui.statistics import words
from ui.storage import history, store

if TYPE_CHECKING:
    from engine.results import Row
    from ui.platform.dom import Element

    Column = tuple[str, str]  # a heading's key, and the class of its cells


def ranking_table(game: str, rows: list[Row], replays: set[str]) -> Element:
    names = ["time", "speed"] if game == "mines" else ["moves", "time"]
    who = "column.player" if game == "mines" else "column.winner"
    columns = [("column.rank", "number"), (who, "name")]
    columns += [("measure." + name, "number") for name in names]
    columns += [("column.date", "minor"), ("column.replay", "link")]
    body = []
    for rank, row in enumerate(rows, 1):
        result = Result.from_row(history.schema(game), row)
        name = el("div", None, el("bdi", None, words.winner(result)), *_marks(result))
        cells = [str(rank), name] + _figures(game, names, row)
        body.append(cells + [date_text(result.date), _replay_link(result, replays)])
    return _table(t("stats.ranking"), columns, body)


def history_table(game: str, rows: list[Row], replays: set[str], is_mixed: bool) -> Element:
    """``is_mixed`` says that the rows are of several categories."""
    columns = [("column.date", "date"), ("column.result", "name"), ("measure.time", "number")]
    names = ["time"] + (["bbbv", "speed", "efficiency"] if game == "mines" else ["moves"])
    columns += [("measure." + name, "number minor") for name in names[1:]]
    columns.append(
        ("column.clicks", "number minor") if game == "mines" else ("column.players", "name minor")
    )
    columns.append(("column.replay", "link"))
    body = []
    for row in rows:
        result = Result.from_row(history.schema(game), row)
        text, tone = words.outcome(result)
        category = (
            el("small", None, words.category_name(game, result.category)) if is_mixed else None
        )
        ending = el("div", None, el("span", "outcome " + tone, text), *_marks(result))
        cells = [el("div", None, date_text(result.date, True), category), ending]
        cells += _figures(game, names, row)
        body.append(cells + [_last_fact(result), _replay_link(result, replays)])
    return _table(t("stats.history"), columns, body)


def overview_table(game: str, categories: list[str]) -> Element:
    best = "time" if game == "mines" else "moves"
    columns = [("column." + game, "name"), ("played", "number"), ("won", "number")]
    columns += [("best-streak", "number minor"), ("best." + best, "number")]
    body = []
    for category in categories:
        standing = store.standing(game, category)
        route = f"#/{game}/stats?category=" + js.encodeURIComponent(category)
        link = el("a", {"href": route}, words.category_name(game, category))
        counts = [str(standing.played), str(standing.won), str(standing.best_streak)]
        if category.endswith("/human"):
            counts[1:] = [words.NOTHING, words.NOTHING]
        top = (
            history.schema(game).measure(best, standing.ranked_rows[0])
            if standing.ranked_rows
            else None
        )
        body.append([link] + counts + [words.figure(game, best, top)])
    return _table(t("stats.overview." + game), columns, body)


def _figures(game: str, names: list[str], row: Row) -> list[Element]:
    return [words.figure(game, name, history.schema(game).measure(name, row)) for name in names]


def _marks(result: Result) -> list[Element]:
    return [part for mark in words.marks(result) for part in (" ", el("span", "badge", mark))]


def _last_fact(result: Result) -> str:
    details = result.details
    if result.game == "mines":
        return " + ".join([str(details[kind]) for kind in ("left", "right", "chord")])
    return " – ".join([words.player(result, colour) for colour in ("black", "white")])


def _replay_link(result: Result, replays: set[str]) -> Element:
    if result.id not in replays:
        return el("span", {"title": t("stats.no-replay")}, words.NOTHING)
    route = f"#/{result.game}/review?id=" + js.encodeURIComponent(result.id)
    label = t("stats.review-of", date=date_text(result.date, True))
    return el("a", {"href": route, "aria-label": label}, t("stats.review"))


def _table(label: str, columns: list[Column], body: list[list[Element]]) -> Element:
    headings = [
        el("th", {"scope": "col", "class": kind}, t("stats." + key)) for key, kind in columns
    ]
    lines = [
        el("tr", None, *[el("td", columns[at][1], cell) for at, cell in enumerate(cells)])
        for cells in body
    ]
    head = el("thead", None, el("tr", None, *headings))
    return el("table", {"class": "list", "aria-label": label}, head, el("tbody", None, *lines))
