"""A game's stored review, found by its moves, wherever the game came from."""

from __future__ import annotations

import hashlib
import json
from typing import TYPE_CHECKING

from engine.gomoku.review import METHOD
from engine.gomoku.rules import COLOURS
from ui.platform import guard
from ui.storage.browser import store

if TYPE_CHECKING:
    from engine.gomoku.answers import Review
    from engine.record import Record


async def load_review(record: Record) -> Review | None:
    review: Review | None = await store.reviews.load(_name(record))
    return review if review and "summary" in review and "moves" in review else None


def keep_review(record: Record, review: Review) -> None:
    """The quick look of an interpreted search is not worth keeping."""
    if review["summary"]["effort"]:
        guard.spawn(store.reviews.keep(_name(record), review["summary"]["effort"], review))


def _name(record: Record) -> str:
    settings = [record.settings.get(name) for name in ("size", "rule", "opening", "turn")]
    layout = [record.layout.get(colour, []) for colour in COLOURS]
    game = json.dumps(
        [METHOD, settings, layout, [(move.kind, move.cell) for move in record.line()]]
    )
    return hashlib.sha256(game.encode()).digest()[:12].hex()
