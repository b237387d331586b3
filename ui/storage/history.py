"""Every result of a game, in numbered pages that only grow, and the standings they add up to.

Tabs cannot lock localStorage, so one may overwrite the page that another has just written.
A result therefore also waits under a key of its own until it has stayed in a page for a while.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from engine.results import CATEGORY, ID, in_order
from engine.standing import Standing
from ui.storage.local import decode, encode

if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.results import ResultSchema, Row
    from ui.storage.formats import StandingsData
    from ui.storage.local import Local

PAGE_LENGTH = 100
_SETTLED_MS = 60_000


class History:
    def __init__(self, local: Local, schema: ResultSchema) -> None:
        self._local = local
        self.schema = schema
        self._name = "standings:" + schema.game
        self._waiting_start = f"result:{schema.game}:"
        self._page_start = f"results:{schema.game}:"
        self._cached: StandingsData | None = None
        self._unstored = ""  # the standings, if there was no room for them
        self._last_read: tuple[str | None, list[Row]] = (None, [])  # a page's text and rows

    def standing(self, category: str) -> Standing:
        found = self._standing(self._standings(), category)
        if found is None:
            self._local.quarantine(self._name)
            self.forget()
            found = self._standing(self._standings(), category)
        return found or Standing(self.schema)

    def categories(self) -> list[str]:
        return sorted(self._standings()["categories"])

    def contains(self, identity: str) -> bool:
        if identity > self._standings()["top_id"]:
            return False
        is_waiting = self._local.read_text(self._waiting_start + identity) is not None
        return is_waiting or self._is_paged(identity)

    def add(self, row: Row) -> bool:
        """Keep a result, unless its game has one already."""
        self.forget()
        if self.contains(row[ID]):
            return False
        text = encode({"saved": self._local.clock.date(), "row": row})
        if not self._local.keep(self._waiting_start + row[ID], text):
            self._local.say("storage.unsaved.result")
        self.forget()
        self._standings()
        return True

    def waiting_rows(self) -> list[Row]:
        """The recent results, which are nearly always in a page too."""
        return [row for _, _, row in self._waiting()]

    def page_names(self) -> list[str]:
        return [name for name in self._local.names(self._page_start) if name[-5:].isdigit()]

    def read_page(self, name: str) -> list[Row]:
        text = self._local.read_text(name) or ""
        if self._last_read[0] == text:
            return self._last_read[1]
        reason = "damaged"
        try:
            stored = decode(text, list)
            page = self.schema.well_formed(stored)
            if len(page) == len(stored):
                self._last_read = (text, page)
                return page
        except ValueError as error:
            reason = error.args[0]
            page = [] if reason == "newer" else self.schema.well_formed(_legible_rows(text))
        self._local.quarantine(name, reason)
        if page:
            self._local.keep(name, encode(page))
        self.recount()
        return page

    def added_pages(self, texts: list[str]) -> dict[str, str]:
        """These texts of pages, by the names that follow the last page's."""
        names = self.page_names()
        return self._numbered(texts, int(names[-1][-5:]) + 1 if names else 0)

    def stamp(self) -> list[str]:
        """It differs once any tab has added a result."""
        names = self.page_names()
        return names + [self._local.read_text(name) or "" for name in names[-1:]]

    def has_standings(self) -> bool:
        return bool(self._unstored) or self._local.read_text(self._name) is not None

    def count(self, standings: StandingsData, rows: list[Row]) -> bool:
        """Add these results; False if the standings turn out to be damaged."""
        if standings["recent"]:
            rows = [row for row in rows if row[ID] not in standings["recent"]]
        groups: dict[str, list[Row]] = {}
        for row in rows:
            groups.setdefault(row[CATEGORY], []).append(row)
        changed = {}
        for category, group in groups.items():
            standing = self._standing(standings, category)
            if standing is None:
                return False
            standing.add(group)
            changed[category] = standing.to_data()
        standings["categories"].update(changed)
        standings["top_id"] = max([standings["top_id"]] + [row[ID] for row in rows])
        return True

    def adopt(self, standings: StandingsData) -> None:
        """Keep standings that were counted from all the pages and waiting results there are."""
        recent = [row[ID] for row in self.waiting_rows()]
        if all(map(self._is_paged, recent)):  # what is stored follows the pages
            self._store(standings, recent)
            self.forget()

    def forget(self) -> None:
        """Look at the stored results again when next asked."""
        self._cached = None

    def recount(self) -> None:
        """Have the standings rebuilt, since results came or went other than at the end."""
        self._stored_standings()  # quarantines them if they cannot be read
        self._local.remove(self._name)
        self._unstored = ""
        self.forget()

    def _standing(self, standings: StandingsData, category: str) -> Standing | None:
        if category not in standings["categories"]:
            return Standing(self.schema)
        return Standing.from_data(self.schema, standings["categories"][category])

    def _standings(self) -> StandingsData:
        if self._cached is None:
            paged, missing = self._sort_waiting()
            if missing and self._local.write_all(self._appended(missing)):
                paged, missing = paged + [row[ID] for row in missing], []
            standings = self._caught_up(paged)
            self.count(standings, missing)  # in memory alone: what is stored follows the pages
            self._cached = standings
        return self._cached

    def _sort_waiting(self) -> tuple[list[str], list[Row]]:
        """The ids of the waiting results that are in a page, and the rows of those that are not."""
        top_id = self._stored_standings()["top_id"]
        latest = "".join([self._local.read_text(name) or "" for name in self.page_names()[-2:]])
        paged, missing = [], []
        for name, saved, row in self._waiting():
            is_newest = bool(top_id) and row[ID] > top_id
            if _row_start(row[ID]) not in latest and (is_newest or not self._is_paged(row[ID])):
                missing.append(row)
            elif abs(self._local.clock.date() - saved) > _SETTLED_MS and not is_newest:
                self._local.remove(name)
            else:
                paged.append(row[ID])
        return paged, in_order(missing)

    def _waiting(self) -> Iterator[tuple[str, int, Row]]:
        for name in self._local.names(self._waiting_start):
            data = self._local.read(name)
            if isinstance(data.get("saved"), int) and self.schema.well_formed([data.get("row")]):
                yield name, data["saved"], data["row"]
            else:
                self._local.quarantine(name)

    def _stored_standings(self) -> StandingsData:
        standings = no_standings()
        standings.update(
            decode(self._unstored, dict) if self._unstored else self._local.read(self._name)
        )
        parts = [standings["top_id"], standings["recent"], standings["categories"]]
        mark = standings["mark"] if isinstance(standings["mark"], list) else []
        if list(map(type, mark + parts)) == [str, int, str, str, list, dict]:
            return standings
        self._local.quarantine(self._name)
        return no_standings()

    def _caught_up(self, recent: list[str]) -> StandingsData:
        """The stored standings with any later results added, or new ones if they do not fit."""
        standings, names = self._stored_standings(), self.page_names()
        later = self._rows_after(standings["mark"], names)
        counted = standings["recent"] + [row[ID] for row in later or ()]
        if later is None or set(recent) - set(counted) or not self.count(standings, later):
            standings = no_standings()
            self.count(standings, in_order([row for at in names for row in self.read_page(at)]))
        elif not later:
            return standings
        self._store(standings, recent)
        return standings

    def _store(self, standings: StandingsData, recent: list[str]) -> None:
        standings["recent"] = recent
        for name in reversed(self.page_names()):
            page = self.read_page(name)
            if page:
                standings["mark"] = [name, len(page) - 1, page[-1][ID]]
                text = encode(standings)
                self._unstored = "" if self._local.write_text(self._name, text) else text
                break

    def _appended(self, new_rows: list[Row]) -> dict[str, str]:
        """The pages to write, by name, that would add these results."""
        names = self.page_names()
        last = self.read_page(names[-1]) if names else []
        number = int(names[-1][-5:]) if names else 0
        if len(last) >= PAGE_LENGTH:
            last, number = [], number + 1
        rows = last + new_rows
        starts = range(0, len(rows), PAGE_LENGTH)
        return self._numbered([encode(rows[at : at + PAGE_LENGTH]) for at in starts], number)

    def _numbered(self, texts: list[str], first: int) -> dict[str, str]:
        return {f"{self._page_start}{at:05d}": text for at, text in enumerate(texts, first)}

    def _rows_after(self, mark: Row, names: list[str]) -> list[Row] | None:
        name, place, identity = mark
        page = self.read_page(name) if name in names else []
        if not 0 <= place < len(page) or page[place][ID] != identity:
            return None
        later = page[place + 1 :]
        for other in names[names.index(name) + 1 :]:
            later += self.read_page(other)
        return in_order(later)

    def _is_paged(self, identity: str) -> bool:
        start = _row_start(identity)
        return any(start in (self._local.read_text(name) or "") for name in self.page_names()[::-1])


def no_standings() -> StandingsData:
    return {"mark": ["", 0, ""], "top_id": "", "recent": [], "categories": {}}


def _legible_rows(text: str) -> list[object]:
    """Whatever rows can still be read in a page that is no longer JSON."""
    found = []
    for piece in text.split('["')[1:]:
        try:
            found.append(json.loads('["' + piece[: piece.index("]") + 1]))
        except ValueError:
            pass
    return found


def _row_start(identity: str) -> str:
    return '["' + identity + '",'
