"""Finished reviews, so that a game's analysis is not waited for twice. No export has them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.storage.local import StorageError, decode, encode

if TYPE_CHECKING:
    from typing import Any

    from ui.storage.formats import Database
    from ui.storage.local import Local

MOST_REVIEWS = 300


class Reviews:
    """Each can be worked out again, so one that cannot be read or written is passed over."""

    def __init__(self, local: Local, database: Database) -> None:
        self._local = local
        self.database = database

    async def load(self, game: str) -> Any:
        """That of the game that has this name, or None."""
        try:
            for key in await self.database.keys(game + "|"):
                try:
                    return decode(await self.database.get(key), dict)
                except ValueError:
                    await self.database.write({key: None})
        except StorageError:
            pass
        return None

    async def keep(self, game: str, effort: int, review: object) -> None:
        """In place of the game's last, unless that is deeper. The oldest make room for it."""
        try:
            keys = await self.database.keys()
            own = [key for key in keys if key.startswith(game + "|")]
            others = sorted([(key.split("|")[-1], key) for key in keys if key not in own])
            old = [key for _, key in others[: max(len(others) + 1 - MOST_REVIEWS, 0)]]
            changes: dict[str, str | None] = dict.fromkeys(own + old)
            changes[f"{game}|{effort}|{self._local.clock.date()}"] = encode(review)
            if not self._local.is_closed and all(key < f"{game}|{effort + 1}" for key in own):
                await self.database.write(changes)
        except StorageError:
            pass
