"""One puzzle on its board, with the buttons and cards around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform import routes, sound
from ui.platform.dom import button, document, el, fill, focus, icon, set_flag
from ui.platform.language import t
from ui.train.panel import Panel
from ui.train.tiles import tiles
from ui.widgets.screen import Command, stage

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.puzzle_file import Entry
    from ui.train.attempt import Attempt
    from ui.train.course import Course


class PuzzleView:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._entry = course.entries[0]
        self._panel = Panel()
        self._attempt = _make_attempt(course.game, self._panel, self._solved)
        self._title = el("h2", "puzzle-title")
        self._group = el("div", "card puzzle-side")
        self._share = button(t("puzzles.copy-link"), self._copy_link, "link", action="copy-link")
        self._hint = button(t("app.hint"), self._attempt.hint, "hint", "quiet", "hint")
        retry = button(t("puzzles.restart"), self._restart, "new", "quiet", "retry")
        onward = button(t("puzzles.next"), lambda: self._go(1), "next", "quiet", "next")
        label = t("puzzles.all")
        back = {"class": "button quiet icon-only", "href": course.route(), "title": label}
        table = el(
            "div",
            "table puzzle-table",
            el(
                "div",
                "hud",
                el("a", dict(back), icon("back"), el("span", "label", label)),
                self._title,
                self._attempt.status,
            ),
            self._attempt.board.element,
            el("div", "toolbar", self._hint, retry, onward),
        )
        self.element = stage(table, el("div", None, self._panel.element), self._group)

    def show(self, entry: Entry) -> None:
        course = self._course
        self._entry = entry
        place = f"{entry.number} / {len(course.in_group(entry.group))}"
        fill(self._title, course.group_name(entry.group), " ", el("small", None, place))
        self._show_group()
        self._attempt.is_perfect = True
        self._attempt.take_up(entry)
        self._restart()

    def stop(self) -> None:
        self._attempt.stop()

    def commands(self) -> list[Command | None]:
        return [
            Command(t("app.hint"), self._attempt.hint, "T", not self._attempt.is_solved),
            Command(t("puzzles.take-back"), self._attempt.take_back, "Ctrl+Z"),
            Command(t("puzzles.restart"), self._restart, "F2"),
            None,
            Command(t("puzzles.next-puzzle"), lambda: self._go(1), "N"),
            Command(t("puzzles.previous-puzzle"), lambda: self._go(-1), "P"),
            Command(t("puzzles.all"), lambda: routes.go(self._course.route()), "L"),
            Command(t("puzzles.copy-link"), self._copy_link),
        ]

    def _restart(self) -> None:
        self._attempt.stop()
        self._attempt.is_solved = False
        set_flag(self._hint, "aria-disabled", False)
        self._attempt.restart()

    def _solved(self, praise: str) -> None:
        course, attempt = self._course, self._attempt
        attempt.is_solved = True
        course.mark_solved(self._entry, attempt.is_perfect)
        self._show_group()
        set_flag(self._hint, "aria-disabled", True)
        sound.play("won")
        following = course.neighbour(self._entry, 1)
        label = t("puzzles.next-puzzle" if following else "puzzles.all")
        aside, real_game = "", None
        if following and following.group != self._entry.group:
            aside = t("puzzles.next-group", group=course.group_name(following.group))
            if self._entry.group == course.groups[0]:
                real_game = (t("puzzles.play"), lambda: routes.go("#/" + course.game))
        title = t("puzzles.perfect" if attempt.is_perfect else "puzzles.solved")
        self._panel.say(
            "solved", title, praise, (label, lambda: self._go(1)), real_game, aside=aside
        )
        if self.element.contains(document.activeElement):
            # The card, not its button: the key that solved the puzzle may still be down.
            focus(self._panel.element)

    def _show_group(self) -> None:
        course, group = self._course, self._entry.group
        heading = el("h2", None, course.group_name(group))
        fill(self._group, heading, tiles(course, group, self._entry), self._share)

    def _go(self, step: int) -> None:
        routes.go(self._course.route(self._course.neighbour(self._entry, step)))

    def _copy_link(self) -> None:
        from ui.platform.files import copy

        copy(routes.link(self._course.route(self._entry)), t("files.link-copied"))


def _make_attempt(game: str, panel: Panel, on_solved: Callable[[str], None]) -> Attempt:
    if game == "gomoku":
        from ui.gomoku.train.attempt import GomokuAttempt

        return GomokuAttempt(panel, on_solved)
    from ui.mines.train.attempt import MinesAttempt

    return MinesAttempt(panel, on_solved)
