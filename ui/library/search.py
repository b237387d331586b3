"""Finds items by their words. Each word of the search must occur, in any case.

Results are many, so those that read alike share one text, as do those of one day.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from jsffi import to_js

from engine.results import CATEGORY, DATE, FIRST_DETAIL, ID, OUTCOME, Result
from engine.steps import finish
from ui.library.item import result_item
from ui.platform.dom import root

if TYPE_CHECKING:
    from engine.results import Row
    from engine.steps import Steps
    from ui.game.results import ResultWords
    from ui.library.item import Item
    from ui.storage.formats import Label

_ROWS_A_STEP = 50
_NUMBER = js.RegExp.new("[0-9]+", "g")


def _folded(text: str) -> str:
    # The start of each number is marked, so that "5" does not find 15 or 2025.
    text = js.String.prototype.replace.call(text, _NUMBER, "\x01$&")
    # MicroPython's own lower() knows only ASCII, and a keyboard has no multiplication sign.
    lower: str = js.String.prototype.toLowerCase.call(text)
    return lower.replace("×", "x").replace("\u3000", " ")


class Search:
    def __init__(self, words: ResultWords) -> None:
        self._words = words
        self._rows: list[Row] = []
        self._index: list[tuple[Row, str, str]] = []  # each of the rows, its words and its day
        self._dates = js.Intl.DateTimeFormat.new(root.lang, to_js({"dateStyle": "long"}))
        self._day = (0.0, 0.0, "")  # the start, end and text of the last one asked for

    def items(self, query: str, items: list[Item]) -> list[Item]:
        for term in _folded(query).split():
            items = [item for item in items if term in self._item_text(item)]
        return items

    def rows(self, query: str, rows: list[Row], labels: dict[str, Label]) -> list[Row]:
        terms = _folded(query).split()
        if not terms:
            return rows
        if not self.has_index(rows):
            finish(self.index(rows))
        names = {at: _folded(labels[at]["name"]) for at in labels if "name" in labels[at]}
        found = self._index
        for term in terms:
            named = {at for at in names if term in names[at]}
            found = [
                one for one in found if term in one[1] or term in one[2] or one[0][ID] in named
            ]
        return [one[0] for one in found]

    def has_index(self, rows: list[Row]) -> bool:
        return rows is self._rows

    def index(self, rows: list[Row]) -> Steps[None]:
        schema = self._words.schema
        details = [(at, kind) for at, (_, kind) in enumerate(schema.details, FIRST_DETAIL)]
        columns = [CATEGORY, OUTCOME] + [at for at, kind in details if kind is not int]
        texts: dict[tuple[object, ...], str] = {}
        index = []
        for row in rows:
            key = tuple([row[at] for at in columns])
            text = texts.get(key)
            if text is None:
                plain = row[:FIRST_DETAIL] + [0 if kind is int else row[at] for at, kind in details]
                item = result_item(self._words, Result.from_row(schema, plain))
                text = texts[key] = _folded(item.words())
            index.append((row, text, self._day_text(row[DATE])))
            if not len(index) % _ROWS_A_STEP:
                yield len(index) / len(rows)
        self._rows, self._index = rows, index

    def _item_text(self, item: Item) -> str:
        if not item.search_text:
            item.search_text = _folded(f"{item.name} {item.words()} {self._day_text(item.date)}")
        return item.search_text

    def _day_text(self, date: int) -> str:
        """The date with its month in full, which has the short form's words too, and in figures."""
        if not self._day[0] <= date < self._day[1]:
            day = js.Date.new(float(date))
            text = f" {day.getFullYear()}-{day.getMonth() + 1:02d}-{day.getDate():02d}"
            text = _folded(self._dates.format(day) + text)
            self._day = (day.setHours(0, 0, 0, 0), day.setHours(24), text)
        return self._day[2]
