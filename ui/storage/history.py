"""Every result of a game, in numbered pages that only grow, and the standings they add up to.

Tabs cannot lock localStorage, so one may overwrite the page that another has just written.
A result therefore also waits under a key of its own until it has stayed in a page for a while.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from engine.results import CATEGORY, ID, in_order
from engine.standing import Standing
from ui.storage import local

if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.aliases import Data
    from engine.results import ResultSchema, Row

PAGE_LENGTH = 100
_PAGES_AT_ONCE = 10
_SETTLED_MS = 60_000

_summaries: dict[str, _Summary] = {}
_last_read: dict[str, tuple[str, list[Row]]] = {}  # a page's text and rows, by game


class _Summary:
    """The standings after the result at ``mark``: its page, its place there and its id."""

    def __init__(self, game: str, data: Data) -> None:
        self.game = game
        self.mark: Row = data.get("mark", ["", 0, ""])
        self.top_id: str = data.get("top_id", "")  # no stored id sorts after this one
        self.recent: list[str] = data.get("recent", [])  # counted, and may yet be written again
        self.categories: Data = data.get("categories", {})

    def is_well_formed(self) -> bool:
        kinds = [type(part) for part in (self.mark, self.top_id, self.recent, self.categories)]
        return kinds == [list, str, list, dict] and list(map(type, self.mark)) == [str, int, str]

    def standing(self, category: str) -> Standing | None:
        if category not in self.categories:
            return Standing(schema(self.game))
        return Standing.from_data(schema(self.game), self.categories[category])

    def count(self, rows: list[Row]) -> bool:
        """Add these results; False if the summary turns out to be damaged."""
        rows = [row for row in rows if row[ID] not in self.recent]
        changed: dict[str, Standing] = {}
        for row in rows:
            standing = changed.get(row[CATEGORY]) or self.standing(row[CATEGORY])
            if standing is None:
                return False
            changed[row[CATEGORY]] = standing
            standing.add(row)
        for category, standing in changed.items():
            self.categories[category] = standing.to_data()
        self.top_id = max([self.top_id] + [row[ID] for row in rows])
        return True

    def save(self) -> None:
        data = {name: getattr(self, name) for name in ("mark", "top_id", "recent", "categories")}
        local.write_text("standings:" + self.game, local.encode(data))


def schema(game: str) -> ResultSchema:
    if game == "mines":
        from engine.mines.results import SCHEMA

        return SCHEMA
    from engine.gomoku import results

    return results.SCHEMA


def standing(game: str, category: str) -> Standing:
    found = _summary(game).standing(category)
    if found is None:
        local.set_aside("standings:" + game)
        forget(game)
        found = _summary(game).standing(category)
    return found or Standing(schema(game))


def categories(game: str) -> list[str]:
    return sorted(_summary(game).categories)


def contains(game: str, identity: str) -> bool:
    if identity > _summary(game).top_id:
        return False
    return local.read_text(f"result:{game}:{identity}") is not None or _is_paged(game, identity)


def add(game: str, row: Row) -> bool:
    """Keep a result, unless its game has one already."""
    forget(game)
    if contains(game, row[ID]):
        return False
    text = local.encode({"saved": local.now(), "row": row})
    local.keep_text(f"result:{game}:{row[ID]}", text, "storage.unsaved.result")
    forget(game)
    _summary(game)
    return True


async def rows(game: str) -> list[Row]:
    """Every result, once, oldest first. The page takes input between stretches of the work."""
    import asyncio

    found: list[Row] = []
    for count, name in enumerate(_pages(game), 1):
        found += _read_page(game, name)
        if count % _PAGES_AT_ONCE == 0:
            await asyncio.sleep(0.001)
    return in_order(found + [row for _, _, row in _waiting(game)])


def appended(game: str, new_rows: list[Row]) -> dict[str, str]:
    """The pages to write, by name, that would add these results."""
    names = _pages(game)
    last = _read_page(game, names[-1]) if names else []
    number = int(names[-1][-5:]) if names else 0
    if len(last) >= PAGE_LENGTH:
        last, number = [], number + 1
    joined = last + new_rows
    pages = {}
    for start in range(0, len(joined), PAGE_LENGTH):
        name = f"results:{game}:{number + start // PAGE_LENGTH:05d}"
        pages[name] = local.encode(joined[start : start + PAGE_LENGTH])
    return pages


def forget(game: str) -> None:
    """Look at the stored results again when next asked."""
    _summaries.pop(game, None)


def recount(game: str) -> None:
    """Have the standings rebuilt, since results came or went other than at the end."""
    _stored_summary(game)  # sets it aside if it cannot be read
    local.remove("standings:" + game)
    forget(game)


def _summary(game: str) -> _Summary:
    if game not in _summaries:
        paged, missing = _sort_waiting(game)
        if missing and local.write_all(appended(game, missing)):
            paged, missing = paged + [row[ID] for row in missing], []
        summary = _caught_up(game, paged)
        if missing:
            summary.count(missing)  # in memory alone: the stored summary follows the pages
        _summaries[game] = summary
    return _summaries[game]


def _sort_waiting(game: str) -> tuple[list[str], list[Row]]:
    """The ids of the waiting results that are in a page, and the rows of those that are not."""
    top_id = _stored_summary(game).top_id
    latest = "".join([local.read_text(name) or "" for name in _pages(game)[-2:]])
    paged, missing = [], []
    for name, saved, row in _waiting(game):
        is_newest = bool(top_id) and row[ID] > top_id
        if _row_start(row[ID]) not in latest and (is_newest or not _is_paged(game, row[ID])):
            missing.append(row)
        elif abs(local.now() - saved) > _SETTLED_MS and not is_newest:
            local.remove(name)
        else:
            paged.append(row[ID])
    return paged, in_order(missing)


def _waiting(game: str) -> Iterator[tuple[str, int, Row]]:
    for name in local.names(f"result:{game}:"):
        data = local.read(name, dict)
        if isinstance(data.get("saved"), int) and schema(game).well_formed([data.get("row")]):
            yield name, data["saved"], data["row"]
        else:
            local.set_aside(name)


def _stored_summary(game: str) -> _Summary:
    summary = _Summary(game, local.read("standings:" + game, dict))
    if summary.is_well_formed():
        return summary
    local.set_aside("standings:" + game)
    return _Summary(game, {})


def _caught_up(game: str, recent: list[str]) -> _Summary:
    """The stored summary with any later results added, or a new one if it does not fit."""
    summary = _stored_summary(game)
    names = _pages(game)
    later = _rows_after(summary, names)
    counted = [] if later is None else summary.recent + [row[ID] for row in later]
    if later is None or not all(one in counted for one in recent) or not summary.count(later):
        summary = _Summary(game, {})
        summary.count(in_order(_paged(game)))
    elif not later:
        return summary
    summary.recent = recent
    for name in reversed(names):
        page = _read_page(game, name)
        if page:
            summary.mark = [name, len(page) - 1, page[-1][ID]]
            summary.save()
            break
    return summary


def _rows_after(summary: _Summary, names: list[str]) -> list[Row] | None:
    name, place, identity = summary.mark
    if name not in names:
        return None
    page = _read_page(summary.game, name)
    if not 0 <= place < len(page) or page[place][ID] != identity:
        return None
    later = page[place + 1 :]
    for other in names[names.index(name) + 1 :]:
        later += _read_page(summary.game, other)
    return in_order(later)


def _pages(game: str) -> list[str]:
    return [name for name in local.names(f"results:{game}:") if name[-5:].isdigit()]


def _paged(game: str) -> list[Row]:
    return [row for name in _pages(game) for row in _read_page(game, name)]


def _read_page(game: str, name: str) -> list[Row]:
    text = local.read_text(name) or ""
    if game in _last_read and _last_read[game][0] == text:
        return _last_read[game][1]
    reason = "damaged"
    try:
        stored = local.decode(name, text, list)
        page = schema(game).well_formed(stored)
        if len(page) == len(stored):
            _last_read[game] = (text, page)
            return page
    except ValueError as error:
        reason = error.args[0]
        page = [] if reason == "newer" else schema(game).well_formed(_legible_rows(text))
    local.set_aside(name, reason)
    if page:
        local.keep_text(name, local.encode(page), "")
    recount(game)
    return page


def _legible_rows(text: str) -> list[object]:
    """Whatever rows can still be read in a page that is no longer JSON."""
    found = []
    for piece in text.split('["')[1:]:
        try:
            found.append(json.loads('["' + piece[: piece.index("]") + 1]))
        except ValueError:
            pass
    return found


def _is_paged(game: str, identity: str) -> bool:
    start = _row_start(identity)
    return any(start in (local.read_text(name) or "") for name in reversed(_pages(game)))


def _row_start(identity: str) -> str:
    return '["' + identity + '",'
