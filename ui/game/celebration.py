"""The confetti of a win. It is over the board for a moment, and takes no input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.rng import Random
from ui.platform.dom import el, remove_later, wants_motion

if TYPE_CHECKING:
    from ui.platform.dom import Element

_PIECES = 36
_LASTS_MS = 1700


def celebrate(board_card: Element) -> None:
    if not wants_motion():
        return
    random, confetti = Random(_PIECES), el("div", {"class": "confetti", "aria-hidden": "true"})
    for piece in range(_PIECES):
        across, up = (2 * piece + 1) / _PIECES - 1, 0.35 + 0.65 * random.fraction()
        style = f"--across:{across:.2f};--up:{up:.2f};--turn:{random.below(1080) - 540}deg"
        confetti.append(el("i", {"style": style}))
    board_card.append(confetti)
    remove_later(confetti, _LASTS_MS)
