"""The ranking beside the board, for its size, rule and opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.match import category
from ui.gomoku import words
from ui.platform.dom import el, fill
from ui.platform.language import seconds, t
from ui.storage import store

if TYPE_CHECKING:
    from engine.record import Record
    from engine.results import Result
    from ui.platform.dom import Element

_COLUMNS = (("rank", ""), ("winner", ""), ("moves", "number"), ("time", "number"))


class Ranking:
    def __init__(self) -> None:
        self._scope = el("span")
        self._rows = el("tbody")
        self._empty = el("p", "note", t("gomoku.ranking.empty"))
        self._shown: object = None
        heads = [
            el("th", {"scope": "col", "class": style}, t("gomoku.ranking." + name))
            for name, style in _COLUMNS
        ]
        self.element = el(
            "section",
            {"id": "rankings", "class": "card gomoku-ranking", "aria-label": t("gomoku.ranking")},
            el("h2", None, t("gomoku.ranking"), self._scope),
            el("table", "list", el("thead", None, el("tr", None, *heads)), self._rows),
            self._empty,
        )

    def show(self, record: Record, has_changed: bool = False) -> None:
        """Storage is read only for another game, or when results have changed."""
        if record.id == self._shown and not has_changed:
            return
        self._shown = record.id
        chosen = record.settings
        parts = (words.board_name(chosen), words.opponent_name(chosen["opponent"]))
        self._scope.textContent = " · ".join(parts)
        ranking = store.standing("gomoku", category(chosen)).ranking
        rows = [
            _row(rank, result, result.id == record.id) for rank, result in enumerate(ranking, 1)
        ]
        fill(self._rows, *rows)
        self._empty.hidden = bool(rows)


def _row(rank: int, result: Result, is_current: bool) -> Element:
    colour = result.outcome.split("-")[0]
    name = result.details[colour]
    winner = el(
        "a",
        {"href": "#/gomoku/review?id=" + result.id, "title": t("app.review")},
        words.stone(colour),
        name or words.colour_name(colour),
        el("span", "visually-hidden", f" ({words.colour_name(colour)})") if name else None,
    )
    return el(
        "tr",
        {"data-rank": rank, "aria-current": "true" if is_current else None},
        el("td", None, str(rank)),
        el("td", None, winner),
        el("td", "number", str(result.details["moves"])),
        el("td", "number", seconds(result.time, 2)),
    )
