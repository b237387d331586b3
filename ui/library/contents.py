"""What a game's Library holds. A result stays a bare row until its page is shown."""

from __future__ import annotations

import heapq
from typing import TYPE_CHECKING

from engine.results import DATE, ID, STEP, Result
from engine.steps import part
from ui.library.item import document_item, game_item, result_item
from ui.library.search import Search
from ui.storage.whole_history import read_table

if TYPE_CHECKING:
    from engine.results import Row
    from engine.steps import Steps
    from ui.game.results import ResultWords
    from ui.library.item import Item
    from ui.storage.formats import Label
    from ui.storage.games import SavedGame
    from ui.storage.store import Store

FILTERS = ("", "under-way", "challenges", "studies", "finished", "files", "starred")


class Contents:
    def __init__(self, store: Store, words: ResultWords) -> None:
        self._store = store
        self._words = words
        self._game = words.schema.game
        self._search = Search(words)
        self._labels: dict[str, Label] = {}
        self._games: dict[str, SavedGame] = {}  # under way, by slot
        self._under_way: list[Item] = []
        self._documents: list[Item] = []
        self._deleted: list[Item] = []  # on this visit; they stay listed, to be brought back
        self._all_rows: list[Row] = []
        self._rows: list[Row] = []  # but for the deleted, the latest first
        self._starred_rows = 0
        self._hidden: list[str] | None = None  # the ids that were left out of the rows
        # Ids are looked up in one text, since a large set of strings is slow on MicroPython.
        self._replays: str | None = None
        self._starred_copies: str | None = None
        self.missing: set[str] = set()  # the databases that did not answer

    # Reading it

    def load_games(self) -> None:
        games, known = self._store.games(self._game), self._games
        self._games = {}
        for slot, data in games.listed():
            game = known.get(slot)
            if data["state"] != "idle":
                # Reading a game plays all its moves, so only those that changed are read again.
                game = game if game and not games.has_changed(game) else games.read(slot)
                if game is not None:
                    self._games[slot] = game
        self._under_way = [game_item(self._words, game) for game in self._games.values()]
        self.load_labels()

    def load_results(self) -> Steps[None]:
        table = yield from part(read_table(self._store.history(self._game)), 0, 0.2)
        rows = []
        for start in range(0, len(table), STEP):
            rows += table.part(start, start + STEP).rows()
            yield 0.2 + 0.8 * start / len(table)
        self._all_rows, self._hidden = rows, None
        self.load_labels()

    @property
    def is_slow_to_search(self) -> bool:
        """Until ``prepare_search`` has been through the results."""
        return len(self._rows) > STEP and not self._search.has_index(self._rows)

    def prepare_search(self) -> Steps[None]:
        return self._search.index(self._rows)

    async def load_documents(self) -> None:
        heads, is_whole = await self._store.documents.heads(self._game)
        self._note_answer("documents", is_whole)
        known = {item.date: item for item in self._documents}
        items, copies = [], []
        for head in heads:
            item = known.get(head["saved"])
            if head["kind"] == "starred":
                copies.append(head["id"])
            elif item is not None and item.id == head["id"] and item.undo is None:
                items.append(item)
            else:
                items.append(document_item(self._words, head))
        self._documents = _latest_first(items)
        self._starred_copies = "\n" + "|\n".join(copies) + "|" if is_whole else None
        self.load_labels()

    async def load_replays(self) -> None:
        keys, is_whole = await self._store.replays.keys()
        self._note_answer("replays", is_whole)
        self._replays = "\n" + "\n".join(keys) if is_whole else None

    def load_labels(self) -> None:
        labels = self._labels = self._store.labels(self._game)
        for item in self._under_way + self._documents:
            label = labels.get(item.id, {})
            if label != item.label and item.undo is None:
                item.label, item.search_text = label, ""
        hidden = [identity for identity in labels if labels[identity].get("deleted")]
        if hidden != self._hidden:
            self._hidden, gone = hidden, set(hidden)
            self._rows = [row for row in reversed(self._all_rows) if row[ID] not in gone]
        self._starred_rows = len(self._starred(self._rows))

    def _note_answer(self, database: str, is_whole: bool) -> None:
        (self.missing.discard if is_whole else self.missing.add)(database)

    # Deleting

    def note_deleted(self, item: Item) -> None:
        self._documents = [one for one in self._documents if one.key != item.key]
        self._deleted = [one for one in self._deleted if one.key != item.key] + [item]
        self.load_games()

    def note_restored(self, item: Item) -> None:
        self._deleted.remove(item)
        if item.kind in ("challenges", "studies", "files"):
            others = [one for one in self._documents if one.key != item.key]
            self._documents = _latest_first(others + [item])
        self.load_games()

    def is_deleted(self, item: Item) -> bool:
        return any(one.key == item.key for one in self._deleted) and not self._is_back(item)

    def shares_label(self, item: Item) -> bool:
        """Whether another item has this one's id, and so its name and its star."""
        if any(one.id == item.id and one.key != item.key for one in self._under_way):
            return True
        return item.kind == "under-way" and any(row[ID] == item.id for row in self._rows)

    # Listing it

    def counts(self) -> dict[str, int]:
        """How many items each filter has."""
        items = self._under_way + self._documents
        counts = {name: len(_filtered(name, items)) for name in FILTERS}
        counts[""] += len(self._rows)
        counts["finished"] += len(self._rows)
        counts["starred"] += self._starred_rows
        return counts

    def find(self, show: str, query: str) -> list[Item | Row]:
        """The games under way, then all the rest; each part with the latest first."""
        deleted = [item for item in self._deleted if not self._is_back(item)]
        first = _latest_first(self._under_way + _filtered("under-way", deleted))
        rest = [item for item in deleted if item.kind != "under-way"]
        rest = _latest_first(self._documents + rest) if rest else self._documents
        rows: list[Row] = []
        if show in ("", "finished", "starred"):
            rows = self._search.rows(query, self._rows, self._labels)
            rows = self._starred(rows) if show == "starred" else rows
        found: list[Item | Row] = list(self._search.items(query, _filtered(show, first)))
        taken = 0
        for item in self._search.items(query, _filtered(show, rest)):
            while taken < len(rows) and rows[taken][DATE] > item.date:
                found.append(rows[taken])
                taken += 1
            found.append(item)
        found.extend(rows[taken:])
        return found

    def item(self, entry: Item | Row) -> Item:
        """What ``find`` gave, ready to be shown."""
        if not isinstance(entry, list):
            return entry
        item = result_item(self._words, Result.from_row(self._words.schema, entry))
        item.label, start = self._labels.get(item.id, {}), f"\n{item.id}|"
        places = (self._replays, self._starred_copies)
        item.is_evicted = all(ids is not None and start not in ids for ids in places)
        return item

    def _starred(self, rows: list[Row]) -> list[Row]:
        starred = {identity for identity, label in self._labels.items() if label.get("starred")}
        return [row for row in rows if row[ID] in starred] if starred else []

    def _is_back(self, item: Item) -> bool:
        """Whether another tab, which had it open, has saved it since it was deleted."""
        if item.kind == "finished":
            return not self._labels.get(item.id, {}).get("deleted")
        return any(one.key == item.key for one in self._under_way + self._documents)


def _filtered(show: str, items: list[Item]) -> list[Item]:
    if show == "starred":
        return [item for item in items if item.label and item.is_starred]
    return [item for item in items if item.kind == show] if show else items


def _latest_first(items: list[Item]) -> list[Item]:
    # MicroPython's sorted() takes quadratic time for what is already in order.
    heap = [(-item.date, item.key, at) for at, item in enumerate(items)]
    heapq.heapify(heap)
    return [items[heapq.heappop(heap)[2]] for _ in items]
