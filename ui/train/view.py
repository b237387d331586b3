"""One puzzle on its board, with the buttons and cards around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game import dailies, sharing
from ui.game.celebration import celebrate
from ui.game.message import Message
from ui.platform import routes, sound
from ui.platform.dom import after_paint, button, document, el, fill, focus, icon, set_flag
from ui.platform.language import day_text, t
from ui.storage.browser import store
from ui.train.panel import Panel
from ui.train.tiles import tiles
from ui.widgets.screen import Command
from ui.widgets.stage import stage

if TYPE_CHECKING:
    from engine.puzzle_file import Entry
    from ui.train.puzzle_set import PuzzleSet


class PuzzleView:
    def __init__(self, puzzles: PuzzleSet) -> None:
        self._puzzles = puzzles
        self._entry = puzzles.entries[0]
        self._panel = Panel()
        self._attempt = puzzles.attempt_class(self._panel, self._solved, self._mark_imperfect)
        # Also kept here, since another tab that solves the puzzle clears the stored mark.
        self._is_perfect = True
        self._title = el("h2", "puzzle-title")
        self._group = el("div", "card puzzle-side")
        share = button(t("puzzles.copy-link"), self._copy_link, "link", "quiet", "copy-link")
        self._share = share if routes.can_link() else None
        self._hint = button(t("app.hint"), self._attempt.hint, "hint", "quiet", "hint")
        retry = button(t("puzzles.restart"), self._restart, "new", "quiet", "retry")
        next_button = button(t("puzzles.next"), lambda: self._go(1), "next", "quiet", "next")
        label = t("puzzles.all")
        back = {"class": "button quiet icon-only", "href": puzzles.route(), "title": label}
        self._board_card = board_card = el(
            "div",
            "board-card puzzle-board-card",
            el(
                "div",
                "hud",
                el("a", dict(back), icon("back"), el("span", "label", label)),
                self._title,
                self._attempt.status,
            ),
            self._attempt.board.element,
            el("div", "toolbar", self._hint, retry, next_button),
        )
        self.element = stage(board_card, el("div", None, self._panel.element), self._group)

    def show(self, entry: Entry, day: int = 0) -> None:
        """``day`` is that of which it is the daily puzzle."""
        puzzles = self._puzzles
        self._entry, self._day = entry, day
        name = puzzles.group_name(entry.group)
        place = f"{entry.number} / {len(puzzles.in_group(entry.group))}"
        if day:
            dailies.note_begun(store, dailies.PUZZLE, day, entry.id)
            name, place = t("today." + puzzles.game), day_text(day, month="short", day="numeric")
        fill(self._title, name, " ", el("small", None, place))
        self._show_group()
        self._is_perfect = True
        self._attempt.load(entry)
        self._restart()

    def stop(self) -> None:
        self._attempt.stop()

    def commands(self) -> list[Command | None]:
        commands = [
            Command(t("app.hint"), self._attempt.hint, "T", not self._attempt.is_solved),
            Command(t("puzzles.take-back"), self._attempt.take_back, "Ctrl+Z"),
            Command(t("puzzles.restart"), self._restart, "F2"),
            None,
            Command(t("puzzles.next-puzzle"), lambda: self._go(1), "N"),
            Command(t("puzzles.previous-puzzle"), lambda: self._go(-1), "P"),
            Command(t("puzzles.all"), lambda: routes.go(self._puzzles.route()), "L"),
        ]
        if routes.can_link():
            commands.append(Command(t("puzzles.copy-link"), self._copy_link))
        return commands

    def _restart(self) -> None:
        self._attempt.stop()
        self._attempt.is_solved = False
        set_flag(self._hint, "aria-disabled", False)
        self._attempt.restart()

    def _mark_imperfect(self) -> None:
        self._is_perfect = False
        self._puzzles.mark_imperfect(self._entry)

    def _solved(self, praise: str) -> None:
        puzzles = self._puzzles
        self._attempt.is_solved = True
        is_perfect = puzzles.mark_solved(self._entry, self._is_perfect)
        self._is_perfect = True
        self._show_group()
        set_flag(self._hint, "aria-disabled", True)
        sound.play("won")
        following = puzzles.neighbour(self._entry, 1)
        label = t("puzzles.next-puzzle" if following else "puzzles.all")
        note, real_game = "", None
        if following and following.group != self._entry.group:
            note = t("puzzles.next-group", group=puzzles.group_name(following.group))
            if self._entry.group == puzzles.groups[0]:
                real_game = (t("puzzles.play"), lambda: routes.go("#/" + puzzles.game))
        if self._day:
            note = self._note_daily()
        after_paint(lambda: celebrate(self._board_card), 0)
        title = t("puzzles.perfect" if is_perfect else "puzzles.solved")
        if routes.is_embedded:
            self._panel.say("solved", title, praise)
        else:
            onward = (label, lambda: self._go(1))
            self._panel.say("solved", title, praise, onward, real_game, note=note)
        if self.element.contains(document.activeElement):
            # The card, not its button: the key that solved the puzzle may still be down.
            focus(self._panel.element)

    def _note_daily(self) -> str:
        series, day = dailies.PUZZLE, self._day
        dailies.note_won(store, series, day, dailies.can_count(store, series, day, self._entry.id))
        if dailies.marks(store, series, day) == ["won"]:
            return t("today.streak", count=dailies.streak(store))
        return t("calendar.past")

    def _show_group(self) -> None:
        puzzles, group = self._puzzles, self._entry.group
        heading = el("h2", None, puzzles.group_name(group))
        fill(self._group, heading, tiles(puzzles, group, self._entry), self._share)

    def _go(self, step: int) -> None:
        routes.go(self._puzzles.route(self._puzzles.neighbour(self._entry, step)))

    def _copy_link(self) -> None:
        route = self._puzzles.route(self._entry)
        sharing.copy(Message(route, embed=route), t("files.link-copied"))
