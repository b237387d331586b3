"""A game's whole history as one table, for the statistics, the Library, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.results import STEP
from engine.steps import part
from ui.storage.browser import area
from ui.storage.history import PAGE_LENGTH, no_standings
from ui.storage.table import Table, sound_pages

if TYPE_CHECKING:
    from engine.steps import Steps
    from ui.storage.formats import StandingsData
    from ui.storage.history import History

_PAGES_AT_ONCE = 50


def read_table(history: History) -> Steps[Table]:
    """Every result, once, oldest first. Standings that are missing are rebuilt on the way."""
    schema, stamp, names = history.schema, history.stamp(), history.page_names()
    # First, since a result stops waiting only once it is in a page.
    waiting = Table.of_rows(schema, history.waiting_rows())
    table, has_standings = Table.of_rows(schema, []), history.has_standings()
    share = 1 if has_standings else 0.2
    for start in range(0, len(names), _PAGES_AT_ONCE):
        table += _pages(history, names[start : start + _PAGES_AT_ONCE])
        yield share * 0.4 * start / len(names)
    waiting = waiting.unique(table.part(-PAGE_LENGTH, len(table)))
    table = (table + waiting).unique()
    yield share * 0.7
    table = table.in_order()
    if table and not has_standings:
        standings = yield from part(count(history, table), share, 1)
        if stamp == history.stamp():
            history.adopt(standings)
    return table


def count(history: History, table: Table) -> Steps[StandingsData]:
    """The standings of these results."""
    standings = no_standings()
    for start in range(0, len(table), STEP):
        history.count(standings, table.part(start, start + STEP).rows())
        yield start / len(table)
    return standings


def page_texts(table: Table) -> Steps[list[str]]:
    texts = []
    for start in range(0, len(table), PAGE_LENGTH):
        texts.append(table.part(start, start + PAGE_LENGTH).text('{"version":1,"data":', "}"))
        yield start / len(table)
    return texts


def _pages(history: History, names: list[str]) -> Table:
    """A page that is damaged, or written in another way, is left to the history to read."""
    schema, texts = history.schema, area.texts(names)
    flags = sound_pages(schema, texts)
    if "0" not in flags:
        return Table.of_pages(schema, texts)
    table = Table.of_rows(schema, [])
    for place, name in enumerate(names):
        if flags[place] == "1":
            table += Table.of_pages(schema, texts.slice(place, place + 1))
        else:
            table += Table.of_rows(schema, history.read_page(name))
    return table
