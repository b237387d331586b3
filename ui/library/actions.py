"""What the player can do to an item. Each raises StorageError if a database does not answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from engine.errors import InputError
from ui.platform import routes
from ui.storage.local import StorageError

if TYPE_CHECKING:
    from typing import Any

    from engine.record import Record
    from ui.game.session import Session
    from ui.library.item import Item, Undo
    from ui.storage.formats import Label


class Actions:
    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._store = session.store
        self._game = session.kind.name
        self.files = session.kind.files(session)

    def route(self, item: Item) -> str:
        """Where it is shown. A game under way has no address of its own."""
        identity = js.encodeURIComponent(item.id)
        if item.kind == "under-way":
            return ""
        if item.kind == "finished":
            return f"#/{self._game}/review?id={identity}"
        if self.files is None:
            return f"#/{self._game}/review?document={identity}"
        if item.kind == "challenges":
            return self.files.challenge_route(identity)
        return self.files.document_route(identity)

    def open(self, item: Item) -> None:
        if item.kind == "under-way":
            self._session.open()
            if not self._session.resume(item.key):
                raise _gone()
        routes.go(self.route(item) or "#/" + self._game)

    def rename(self, item: Item, name: str) -> None:
        self._store.set_label(self._game, item.id, {"name": "" if name == item.own_name else name})

    async def toggle_star(self, item: Item) -> None:
        store = self._store
        is_starred = not self._label(item).get("starred")
        # A game that ended, and was taken back, is under way and has a replay too.
        has_ended = item.kind == "under-way" and store.history(self._game).contains(item.id)
        if item.kind == "finished" or has_ended:
            await (self._protect_replay(item) if is_starred else self._release_replay(item))
        store.set_label(self._game, item.id, {"starred": is_starred})

    async def export(self, item: Item) -> None:
        self._session.open()
        record = await self._record(item)
        if record is None:
            raise _gone()
        if self.files is not None and routes.current()[1] == "library":
            self.files.offer_formats(record, item.name, item.kind in ("under-way", "finished"))

    async def delete(self, item: Item, keeps_label: bool) -> Undo:
        """Returns what brings it back, with its name and its star."""
        store, label = self._store, self._label(item)
        if item.kind == "under-way":
            restore = self._delete_game(item.key)
        else:
            restore = await self._delete_stored(item)
        gone: Label = {} if keeps_label else {"name": "", "starred": False}
        if item.kind == "finished":
            gone["deleted"] = True
            label["deleted"] = False
        store.set_label(self._game, item.id, gone)

        async def undo() -> None:
            await restore()
            store.set_label(self._game, item.id, label)

        return undo

    def _label(self, item: Item) -> Label:
        return self._store.labels(self._game).get(item.id, {})

    async def _record(self, item: Item) -> Record | None:
        if item.kind == "under-way":
            game = self._store.games(self._game).read(item.key)
            return game.match.record if game else None
        if item.kind == "finished":
            return await self._store.replays.load(self._game, item.id)
        document = await self._store.documents.load(self._game, item.id)
        return document.record if document else None

    async def _protect_replay(self, item: Item) -> None:
        replay = await self._store.replays.load(self._game, item.id)
        if replay is not None:
            self._store.keep_starred(replay)
        elif item.kind == "finished":
            raise _gone()

    async def _release_replay(self, item: Item) -> None:
        store = self._store
        copy = await store.documents.load(self._game, item.id)
        if copy is not None:
            if not await store.replays.database.keys(item.id + "|"):
                store.replays.keep(copy.record)
            await store.documents.delete(self._game, item.id)

    def _delete_game(self, slot: str) -> Undo:
        session, games = self._session, self._store.games(self._game)
        session.open()
        game, is_current = games.read(slot), slot == session.slot
        if game is None:
            raise _gone()
        games.remove(game)
        if is_current:
            session.discard()

        async def restore() -> None:
            games.save(game, is_abandoned=not is_current)
            if is_current and not session.is_under_way:
                session.resume(game.slot)

        return restore

    async def _delete_stored(self, item: Item) -> Undo:
        """A document, or a finished game's replay and the copy that its star made."""
        documents, replays = self._store.documents, self._store.replays
        document = await documents.delete(self._game, item.id)
        try:
            replay = await replays.delete(item.id) if item.kind == "finished" else {}
        except StorageError:
            await documents.restore(document)
            raise

        async def restore() -> None:
            await documents.restore(document)
            if replay:
                await replays.database.write(replay)

        return restore


def _gone() -> InputError:
    return InputError("library.gone", "it is no longer stored")
