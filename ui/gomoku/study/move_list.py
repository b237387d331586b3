"""The study board's list of moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.notation import cell_name
from engine.gomoku.rules import COLOURS
from engine.record import START
from ui.gomoku import words
from ui.platform.dom import el
from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gomoku.game import Game
    from engine.record import Move
    from ui.platform.dom import Attributes, Element, Event

    Entry = tuple[int, Move, bool, bool]  # index, move, has other branches, has a comment


class MoveList:
    """A list box of the line being followed. It is one tab stop; the study's keys move in it."""

    def __init__(self, on_choose: Callable[[int], object]) -> None:
        self._on_choose = on_choose
        self._entries: list[Entry] = []
        self.element = el(
            "div",
            {
                "role": "listbox",
                "class": "move-list",
                "tabindex": 0,
                "aria-label": t("gomoku.move-list"),
            },
            _option(START, "wide", t("gomoku.study.start")),
        )
        self.element.onclick = self._clicked

    def show(self, game: Game) -> None:
        moves = game.record.moves
        entries = [
            (i, moves[i], len(game.children(moves[i].parent)) > 1, bool(moves[i].comment))
            for i in game.line()
        ]
        kept = 0
        while kept < min(len(entries), len(self._entries)) and entries[kept] == self._entries[kept]:
            kept += 1
        for _ in range(kept, len(self._entries)):
            self.element.lastChild.remove()
        number = 0
        for position, entry in enumerate(entries):
            number += entry[1].kind in COLOURS and entry[1].cell is not None
            if position >= kept:
                self.element.append(_move_option(entry, number, game.size))
        self._entries = entries
        self._select(len(game.record.path()))

    def _select(self, position: int) -> None:
        box = self.element
        previous = box.querySelector('[aria-selected="true"]')
        if previous is not None:
            previous.setAttribute("aria-selected", "false")
        option = box.children.item(position)
        option.setAttribute("aria-selected", "true")
        box.setAttribute("aria-activedescendant", option.id)
        # Not scrollIntoView, which would also pull a phone's page away from the board.
        box.scrollTop = option.offsetTop - (box.clientHeight - option.offsetHeight) / 2

    def _clicked(self, event: Event) -> None:
        option = event.target.closest("[data-place]")
        if option is not None:
            self._on_choose(int(option.getAttribute("data-place")))


def _move_option(entry: Entry, number: int, size: int) -> Element:
    index, move, has_branches, has_comment = entry
    marks = [name for name, has in (("branches", has_branches), ("comment", has_comment)) if has]
    remarks = "".join([t("gomoku.study.has-" + mark) for mark in marks])
    spoken = el("span", "visually-hidden", remarks) if marks else None
    if move.kind not in COLOURS or move.cell is None:
        return _option(index, " ".join(["wide"] + marks), words.move_text(move, size), spoken)
    colour = words.colour_name(move.kind)
    stone = el("span", {"class": "stone " + move.kind, "role": "img", "aria-label": colour})
    name = cell_name(move.cell, size)
    return _option(index, " ".join(marks), el("small", None, str(number)), stone, name, spoken)


def _option(place: int, style: str, *content: Element) -> Element:
    attributes: Attributes = {
        "role": "option",
        "id": f"move-{place + 1}",
        "class": style,
        "aria-selected": "false",
        "data-place": place,
    }
    return el("div", attributes, *content)
