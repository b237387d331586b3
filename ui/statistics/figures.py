"""The headline figures of the chosen games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el
from ui.platform.language import percent, t
from ui.statistics.words import figure

if TYPE_CHECKING:
    from engine.summary import Summary
    from ui.platform.dom import Element


def headline(played: int, contests: Summary, duels: Summary) -> Element:
    """``contests`` are the games that the player wins or loses, ``duels`` those of two people."""
    tiles = [_tile("played", str(played))]
    if contests.played:
        share = percent(contests.won / contests.played)
        if duels.played:
            share = t("stats.of-computer-games", share=share, count=contests.played)
        tiles.append(_tile("won", str(contests.won), share))
        tiles.append(_tile("streak", str(contests.streak)))
        tiles.append(_tile("best-streak", str(contests.best_streak)))
    if duels.played:
        note = t("stats.two-players") if contests.played else ""
        for outcome in ("black-won", "white-won", "draw"):
            tiles.append(_tile("count." + outcome, str(duels.count(outcome)), note))
    return el("dl", "stats-tiles", *tiles)


def measures(summary: Summary) -> Element:
    """The best and median of each measure and, in Minesweeper, the clicks of a usual win."""
    game = summary.schema.game
    tiles = []
    for name in summary.schema.measures:
        best, middle = summary.best_and_median(name)
        note = t("stats.median", value=figure(game, name, middle))
        tiles.append(_tile("best." + name, figure(game, name, best), note))
    if game == "mines" and summary.measured:
        means = {name: round(summary.mean(name) or 0) for name in ("left", "right", "chord")}
        tiles.append(_tile("clicks", str(sum(means.values())), t("stats.by-kind", **means)))
    return el("dl", "stats-tiles", *tiles)


def _tile(name: str, value: str, note: str = "") -> Element:
    return el(
        "div",
        {"data-figure": name},
        el("dt", None, t("stats." + name)),
        el("dd", "value", value),
        el("dd", "note", note) if note else None,
    )
