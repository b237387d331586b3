"""The card beside the study board: its name, moves, comment and analysis."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import tree
from engine.record import START
from ui.gomoku import words
from ui.gomoku.study.analysis import Analysis
from ui.gomoku.study.comment_box import CommentBox
from ui.gomoku.study.move_list import MoveList
from ui.platform.dom import button, document, el, fill, focus
from ui.platform.language import t
from ui.storage.browser import settings, store
from ui.storage.store import MAX_LABEL_LENGTH
from ui.widgets.dialog import confirm
from ui.widgets.forms import field, switch
from ui.widgets.screen import Command

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.gomoku.game import Game
    from ui.gomoku.board import GomokuBoard
    from ui.gomoku.study.study import Study
    from ui.platform.dom import Element, Event

_BRANCH_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class StudyCard:
    """``actions`` has what each of its buttons does, by the button's action."""

    def __init__(
        self,
        study: Callable[[], Study],
        board: GomokuBoard,
        actions: dict[str, Callable[[], object]],
    ) -> None:
        def command(name: str, label: str) -> Element:
            return button(t(label), actions[name], action=name)

        self._study = study
        self._board = board
        self._moves = MoveList(lambda place: study().seek(place))
        self._analysis = Analysis(lambda step: study().play(step), board)
        self._name = el("input", {"class": "study-name", "maxlength": MAX_LABEL_LENGTH})
        self._name.title = t("gomoku.study.name")
        self._name.setAttribute("aria-label", self._name.title)
        self._name.oninput = self._renamed
        self._name.onblur = lambda _event: self.show_name()
        self._result = el("p", "study-result")
        self._branches = el("div", {"class": "row", "role": "group"})
        self._branches.setAttribute("aria-label", t("gomoku.study.branches"))
        self._comment = CommentBox(lambda text: study().set_comment(text))
        analyse = switch(self.is_analysing, lambda on: settings.change("gomoku_analysis", on))
        analyse.name = "analysis"
        steps = [
            button(step.label, step.run, name, "icon-only", "step-" + name)
            for name, step in self._steps()
        ]
        promote = t("gomoku.study.promote")
        self._promote = button(promote, lambda: study().make_main_line(), action="promote")
        self._prune = button(t("gomoku.study.prune"), self._delete, action="prune")
        self._play = command("play-on", "gomoku.study.play")
        self._review = command("review", "app.review")
        edit = command("edit", "gomoku.editor")
        self._finders = [
            command("find-vcf", "gomoku.find.vcf"),
            command("find-vct", "gomoku.find.vct"),
        ]
        leave = button(t("menu.back"), actions["leave-study"], "back", "quiet", "leave-study")
        library = el("a", {"href": "#/gomoku/library?show=studies"}, t("gomoku.study.all"))
        others = [edit, self._play, self._review, self._prune, self._promote]
        self.element = el(
            "section",
            {"class": "card study", "aria-label": t("gomoku.study.title")},
            el("div", "study-head", leave, library),
            self._name,
            el("div", "study-steps", *steps),
            self._moves.element,
            self._comment.element,
            self._branches,
            self._result,
            field(t("gomoku.analysis"), analyse),
            self._analysis.element,
            el("div", "study-actions", *self._finders + others),
        )

    @property
    def name(self) -> str:
        study = self._study()
        given = store.labels("gomoku").get(study.id, {}).get("name")
        return given or study.document.name or t("gomoku.study")

    @property
    def is_analysing(self) -> bool:
        return bool(settings.get("gomoku_analysis"))

    def shortcuts(self) -> list[Command]:
        """The arrows belong to the board while it has the focus, so each step has another key."""
        steps = [command for _, command in self._steps()]
        others = ("Home", "ArrowLeft", "ArrowRight", "End")
        steps += [Command(steps[at].label, steps[at].run, key) for at, key in enumerate(others)]
        return steps + [
            Command(t("gomoku.study.branch-before"), lambda: self._cross(-1), "ArrowUp"),
            Command(t("gomoku.study.branch-after"), lambda: self._cross(1), "ArrowDown"),
        ]

    def show_name(self) -> None:
        if not self._name.isSameNode(document.activeElement):
            self._name.value = self.name

    def show(self) -> None:
        game = self._study().game
        record, state = game.record, game.state
        had_focus = self.element.contains(document.activeElement)
        self._moves.show(game)
        self._show_branches(game)
        self._result.textContent = words.situation(state) if state.is_over else ""
        self._comment.show(self._study().comment)
        self._promote.hidden = game.line() == tree.main_line(record)
        self._prune.disabled = record.current == START
        self._play.disabled = state.is_over
        for control in self._finders:
            control.disabled = state.is_over or bool(state.opening.stage)
        self._review.disabled = not record.moves
        self._analysis.element.hidden = not self.is_analysing
        if self.is_analysing:
            self._analysis.start(state)
        else:
            self._analysis.stop()
        active = document.activeElement
        if had_focus and (
            not self.element.contains(active) or active.matches(":disabled, [hidden]")
        ):
            focus(self._moves.element)

    def stop(self) -> None:
        self._analysis.stop()

    def _steps(self) -> list[tuple[str, Command]]:
        study = self._study
        return [
            ("first", Command(t("gomoku.study.first"), lambda: study().seek(START), "<")),
            ("back", Command(t("gomoku.study.back"), lambda: study().back(), ",")),
            ("next", Command(t("gomoku.study.next"), lambda: study().forward(), ".")),
            ("last", Command(t("gomoku.study.last"), lambda: study().seek(study().game.tip), ">")),
        ]

    def _show_branches(self, game: Game) -> None:
        """The moves that can come next, where there is more than one."""
        following = game.children(game.record.current)
        if len(following) < 2:
            following = []
        buttons, labels = [], {}
        for position, index in enumerate(following):
            move = game.record.moves[index]
            letter = _BRANCH_NAMES[position] if position < len(_BRANCH_NAMES) else "+"
            buttons.append(self._branch(letter + " · " + words.move_text(move, game.size), index))
            if move.cell:
                labels[move.cell] = (letter, "plain")
        fill(self._branches, *buttons)
        self._branches.hidden = not buttons
        self._board.show_labels(labels)

    def _branch(self, label: str, index: int) -> Element:
        return button(label, lambda: self._study().seek(index))

    def _cross(self, way: int) -> None:
        """Go to another move from the same position as the last one."""
        game = self._study().game
        place = game.record.current
        if place != START:
            siblings = game.children(game.record.moves[place].parent)
            self._study().seek(siblings[(siblings.index(place) + way) % len(siblings)])

    def _renamed(self, event: Event) -> None:
        study = self._study()
        store.set_label("gomoku", study.id, {"name": event.target.value.strip()})
        if not study.is_stored:
            study.save()

    def _delete(self) -> None:
        record = self._study().game.record
        count = len(record.moves) - len(tree.pruned(record, record.current).moves)
        label, question = t("gomoku.study.prune"), t("gomoku.study.prune.question", count=count)
        confirm(label, question, label, self._study().delete_move)
