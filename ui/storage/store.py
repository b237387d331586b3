"""One tab's way to all that is stored. It is given the browser, so tests can give it a fake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.storage.games import SavedGames
from ui.storage.local import Local
from ui.storage.settings import Settings

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.record import Record
    from engine.results import Result
    from ui.storage.documents import Documents
    from ui.storage.formats import Area, Clock, Database, Label, Rules, Topic
    from ui.storage.history import History
    from ui.storage.replays import Replays
    from ui.storage.reviews import Reviews

MAX_LABEL_LENGTH = 80

_QUIET_MS = 150  # another tab writes several keys for one change; wait for them all
_SIGNAL = "signal"
_TOPICS: dict[str, Topic] = {
    "result": "results",
    "play": "library",
    "labels": "library",
    "progress": "progress",
}


class Store:
    """``tab`` is what this tab alone remembers, across reloads. ``say`` shows a message."""

    def __init__(
        self,
        area: Area,
        tab: Area,
        open_database: Callable[[str, str], Database],
        clock: Clock,
        say: Callable[[str], object],
    ) -> None:
        self.local = Local(area, clock, say)
        self.tab = tab
        self.settings = Settings(self.local)
        self.rules: dict[str, Rules] = {}
        # Version 1's slots that wait to be removed: the text of each, and where it is kept now.
        self.upgraded: dict[str, tuple[str, list[str]]] = {}
        self.on_change: Callable[[Topic], object] = lambda _topic: None
        self._open_database = open_database
        self._histories: dict[str, History] = {}
        self._replays: Replays | None = None
        self._documents: Documents | None = None
        self._reviews: Reviews | None = None
        self._news: set[Topic] = set()
        self._quiet = clock.timer(self._pass_on_news)

    def games(self, game: str) -> SavedGames:
        def upgrade() -> None:
            if self.local.names(f"game:{game}:") or (self.tab.get(game) or "").startswith("game:"):
                from ui.storage.version1 import upgrade_slots

                upgrade_slots(self, games)

        games: SavedGames = SavedGames(self.local, self.tab, self.rules[game], upgrade)
        return games

    def history(self, game: str) -> History:
        if game not in self._histories:
            from ui.storage.history import History

            self._histories[game] = History(self.local, self.rules[game].schema())
        return self._histories[game]

    @property
    def replays(self) -> Replays:
        if self._replays is None:
            from ui.storage.replays import Replays

            self._replays = Replays(self, self._open_database("mines-and-stones", "replays"))
        return self._replays

    @property
    def documents(self) -> Documents:
        if self._documents is None:
            from ui.storage.documents import Documents

            database = self._open_database("mines-and-stones-library", "documents")
            self._documents = Documents(self, database)
        return self._documents

    @property
    def reviews(self) -> Reviews:
        if self._reviews is None:
            from ui.storage.reviews import Reviews

            database = self._open_database("mines-and-stones-reviews", "reviews")
            self._reviews = Reviews(self.local, database)
        return self._reviews

    def add_result(self, result: Result, record: Record) -> bool:
        """Count a finished game and keep its replay. False if it was counted before."""
        if not self.history(result.game).add(result.to_row()):
            return False
        self.replays.keep(record)
        if self.labels(result.game).get(record.id, {}).get("starred"):
            self.keep_starred(record)
        self.on_change("results")
        return True

    def keep_starred(self, replay: Record) -> None:
        """Copy a replay among the documents, where no budget applies, not even an older tab's."""
        from ui.storage.documents import Document

        self.documents.save(Document("starred", "", replay))

    def progress(self, series: str) -> dict[str, object]:
        """What has been done in a series, such as a game's puzzles or the daily boards."""
        progress: dict[str, object] = self.local.read("progress:" + series)
        return progress

    def add_progress(self, series: str, key: str, value: object) -> None:
        self.local.put("progress:" + series, key, value, "storage.unsaved.progress")
        self._note("progress")

    def labels(self, game: str) -> dict[str, Label]:
        """The names and stars that the player has given, by the id of the record."""
        stored = self.local.read("labels:" + game)
        return {identity: stored[identity] for identity in stored if _is_label(stored[identity])}

    def set_label(self, game: str, identity: str, change: Label) -> None:
        label = dict(self.labels(game).get(identity, {}))
        label.update(change)
        kept = {name: value for name, value in label.items() if value}
        self.local.put("labels:" + game, identity, kept or None, "storage.unsaved.label")

    def broadcast(self, topic: Topic) -> None:
        """Tell every tab of a change that leaves no trace in localStorage."""
        self.local.area.put(_SIGNAL + ":" + topic, "")
        self.local.area.remove(_SIGNAL + ":" + topic)
        if topic != "reset":
            self._note(topic)

    def other_tab_wrote(self, name: str) -> None:
        if name == _SIGNAL + ":reset":
            self.local.close()
            self.on_change("reset")
        elif name == _SIGNAL + ":library":
            self._note("library")
        for start, topic in _TOPICS.items():
            if name.startswith(start):
                self._note(topic)

    def _note(self, topic: Topic) -> None:
        self._news.add(topic)
        self._quiet.start(_QUIET_MS)

    def _pass_on_news(self) -> None:
        news, self._news = self._news, set()
        for history in self._histories.values() if "results" in news else ():
            history.forget()
        for topic in sorted(news):
            self.on_change(topic)


def _is_label(label: object) -> bool:
    return isinstance(label, dict) and isinstance(label.get("name", ""), str)
