"""Tens of thousands of results, held by the browser as the JSON text of each row.

As Python lists, 50,000 rows take a second to parse, and slow every later garbage collection.
So the browser's own arrays and patterns pick out rows and columns, and only those come over.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from jsffi import to_js

from engine.results import DATE, ID, OUTCOME
from ui.platform import guard
from ui.storage.local import dumps

if TYPE_CHECKING:
    from typing import Any

    from engine.results import Condition, ResultSchema, Row

_TEXT = r'"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*)*"'
_SOUND_NUMBER = "(?:0|[1-9][0-9]{0,14})"
_NUMBER = "[0-9]+"
_COMMA = ", ?"
_DATE_DIGITS = 13  # from 2001 to 2286
_MOST_DIGITS = 16

# Read as an attribute, a function would be bound, and each call would pass through Python.
_TEST = js.Reflect.get(js.RegExp.prototype, "test")
_EXEC = js.Reflect.get(js.RegExp.prototype, "exec")
_DELETE = js.Reflect.get(js.Map.prototype, "delete")
_STRINGIFY = js.Reflect.get(js.JSON, "stringify")
_ARRAY_FROM = js.Reflect.get(js.Array, "from")
_REPLACE = js.Reflect.get(js.String.prototype, "replace")
_AS_NUMBER = js.Reflect.get(js.globalThis, "Number")


class Table:
    """``texts`` is the browser's array. Read as a string, it is the rows with commas between."""

    def __init__(self, schema: ResultSchema, texts: Any) -> None:
        self.schema = schema
        self.texts = texts
        self._index: Any = None

    @classmethod
    def of_rows(cls, schema: ResultSchema, rows: list[Row]) -> Table:
        """The rows must be well formed. A flag may be ``True`` in place of 1."""
        plain = [[cell if isinstance(cell, str) else int(cell) for cell in row] for row in rows]
        return cls(schema, to_js(list(map(dumps, plain))))

    @classmethod
    def of_pages(cls, schema: ResultSchema, pages: Any) -> Table:
        """The rows in an array of texts that ``sound_pages`` has passed."""
        return cls(schema, _all_matches(pages, _row(_cells(schema))))

    @classmethod
    def of_arrays(cls, schema: ResultSchema, arrays: Any) -> Table | None:
        """Rows that the browser has parsed; None unless they are all as we write them."""
        try:
            texts = guard.call(arrays, "map", _STRINGIFY)
        except guard.BrowserError:  # nested too deep
            return None
        is_sound = texts.every(_TEST, js.RegExp.new("^" + _sound_row(schema) + "$"))
        return cls(schema, texts) if is_sound else None

    def __len__(self) -> int:
        return int(self.texts.length)

    def __add__(self, other: Table) -> Table:
        return Table(self.schema, self.texts.concat(other.texts))

    def part(self, start: int, end: int) -> Table:
        return Table(self.schema, self.texts.slice(start, end))

    def text(self, before: str = "", after: str = "") -> str:
        """The rows as a list in JSON."""
        return str(js.String.prototype.concat.call(before + "[", self.texts, "]" + after))

    def rows(self) -> list[Row]:
        rows: list[Row] = json.loads(self.text())
        return rows

    def numbers(self, columns: list[int]) -> list[list[int]]:
        """The values in each of these columns, which must be in order."""
        row = js.RegExp.new(self._capturing(columns), "g")
        kept = ",".join([f"${group + 1}" for group in range(len(columns))])
        text = js.String.prototype.replace.call(self.texts, row, kept)
        values = json.loads("[" + text + "]")
        return [values[place :: len(columns)] for place in range(len(columns))]

    def where(self, conditions: list[Condition]) -> Table:
        """The rows that fit any of these."""
        return self._kept(self._any_of(conditions))

    def where_not(self, conditions: list[Condition]) -> Table:
        return self._kept("(?!" + self._any_of(conditions) + ")")

    def flags(self, conditions: list[Condition]) -> str:
        """For each row, "1" if it fits any of these, or else "0"."""
        return _flags(self.texts, self._any_of(conditions))

    def has_ids_like(self, pattern: str) -> bool:
        return bool(self.texts.every(_TEST, js.RegExp.new(r'^\["' + pattern + '"')))

    def find(self, identity: str) -> Row | None:
        """The first row with this id."""
        if self._index is None:
            self._index = self._by_id()
        key = "[" + dumps(identity)
        return json.loads(self._index.get(key)) if self._index.has(key) else None

    def unique(self, known: Table | None = None) -> Table:
        """The first row with each id, unless ``known`` has that id; in no order."""
        if not known and js.Set.new(self._ids()).size == len(self):
            return self
        rows = self._by_id()
        if known:
            _ARRAY_FROM(known._by_id().keys()).forEach(_DELETE, rows)
        return Table(self.schema, _ARRAY_FROM(rows.values()))

    def in_order(self) -> Table:
        """By date, then id. Dates of one length can be sorted as text."""
        if self.texts.every(_TEST, js.RegExp.new("^" + self._dated(_DATE_DIGITS))):
            return Table(self.schema, self._sorted())
        ordered = js.Array.new()
        for digits in range(1, _MOST_DIGITS + 1):
            ordered = ordered.concat(self._kept(self._dated(digits))._sorted())
        return Table(self.schema, ordered)

    def _dated(self, digits: int) -> str:
        return r"\[" + _COMMA.join(_cells(self.schema)[:DATE] + ["[0-9]{" + str(digits) + "},"])

    def _sorted(self) -> Any:
        keys = _lines(self.texts, self._capturing([DATE]), "$1$&")
        return _all_matches(keys.sort(), _row(_cells(self.schema)))

    def _ids(self) -> Any:
        return _lines(self.texts, self._capturing([ID]), "$1")

    def _capturing(self, columns: list[int]) -> str:
        cells = _cells(self.schema)
        for column in columns:
            cells[column] = "(" + cells[column] + ")"
        return _row(cells)

    def _by_id(self) -> Any:
        id_and_row = js.RegExp.new(r"^(?=([^]*))\[" + _cells(self.schema)[ID])
        return js.Map.new(self.texts.map(_EXEC, id_and_row).reverse())

    def _kept(self, pattern: str) -> Table:
        return Table(self.schema, self.texts.filter(_TEST, js.RegExp.new("^" + pattern)))

    def _any_of(self, conditions: list[Condition]) -> str:
        patterns = []
        for condition in conditions:
            cells = _cells(self.schema)[: max(condition) + 1]
            for column, values in condition.items():
                cells[column] = _either([_literal(dumps(value)) for value in values])
            patterns.append(r"\[" + _COMMA.join(cells) + r"[,\]]")
        return _either(patterns)


def sound_pages(schema: ResultSchema, pages: Any) -> str:
    """For each text in the array, "1" if it is a page as we write it, or else "0"."""
    row = _sound_row(schema)
    rows = row + "(?:" + _COMMA + row + "){0,999}"  # a longer match could overflow the stack
    return _flags(pages, r'\{"version": ?1, ?"data": ?\[' + rows + r"\]\}$")


def _cells(schema: ResultSchema, number: str = _NUMBER) -> list[str]:
    return [_TEXT if kind is str else number for kind in schema.types]


def _row(cells: list[str]) -> str:
    return r"\[" + _COMMA.join(cells) + r"\]"


def _sound_row(schema: ResultSchema) -> str:
    cells = _cells(schema, _SOUND_NUMBER)
    cells[OUTCOME] = _either([_literal(dumps(outcome)) for outcome in schema.outcomes])
    return _row(cells)


def _either(patterns: list[str]) -> str:
    return "(?:" + "|".join(patterns) + ")" if patterns else "(?!)"


def _literal(text: str) -> str:
    return "".join(["\\" + sign if sign in r"\^$.*+?()[]{}|" else sign for sign in text])


def _flags(texts: Any, pattern: str) -> str:
    return str(texts.map(_TEST, js.RegExp.new("^" + pattern)).map(_AS_NUMBER).join(""))


def _lines(texts: Any, pattern: str, template: str) -> Any:
    """An array of what each text becomes. A string would come over, so it is kept in an array."""
    if not texts.length:
        return texts
    arguments = js.Array.of(js.RegExp.new(pattern + ",?", "g"), "\n" + template)
    replaced = js.Array.of(arguments).map(js.Reflect.get(_REPLACE, "apply").bind(_REPLACE, texts))
    return js.String.prototype.split.call(replaced, "\n").slice(1)


def _all_matches(texts: Any, pattern: str) -> Any:
    found = js.String.prototype.match.call(texts, js.RegExp.new(pattern, "g"))
    return js.Array.new() if found is None else found
