"""The study board: stepping through a game's tree, with comments and analysis."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import match, tree
from engine.gomoku.game import Game, new_record
from engine.gomoku.links import alternating_moves
from engine.gomoku.rules import COLOURS, HUMAN
from engine.record import START, Record
from ui.gomoku import words
from ui.gomoku.analysis import Analysis
from ui.gomoku.ending import review
from ui.gomoku.move_list import MoveList
from ui.gomoku.opponent_card import usual_level
from ui.gomoku.session import put_aside
from ui.platform.dom import button, document, el, fill, focus
from ui.platform.language import t
from ui.storage import settings
from ui.widgets.dialog import confirm
from ui.widgets.forms import field, switch
from ui.widgets.screen import Command

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.gomoku.board import GomokuBoard
    from ui.gomoku.session import Session
    from ui.platform.dom import Element, Event

_KEPT_NOTES = ("black", "white", "comment", "info", "tip")
_BRANCH_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LONGEST_COMMENT = 5000


def begin_study(session: Session, record: Record) -> None:
    """Study a copy of a record. The game being played is parked, to come back to."""
    session.save()
    game, notes = session.game, session.notes
    if not session.is_study:
        notes = {"parked": game.record.to_data(), "holds_game": match.is_under_way(game)}
    elif notes.get("started"):
        put_aside(game)
    study = tree.rebuilt(record, range(len(record.moves)))
    study.settings.update({"opponent": HUMAN, "minutes": 0, "increment": 0})
    study.notes = {name: study.notes[name] for name in _KEPT_NOTES if name in study.notes}
    study.notes.update(
        {"study": True, "parked": notes.get("parked", {}), "holds_game": notes.get("holds_game")}
    )
    session.start(study)


def study_position(session: Session, record: Record) -> None:
    """Study a position that the player has set up, which is work worth keeping."""
    begin_study(session, record)
    session.notes["started"] = True
    session.save()


def end_study(session: Session) -> None:
    """Go back to the parked game. A study with moves or comments of its own is kept."""
    if session.notes.get("started"):
        session.save()
        put_aside(session.game)
    parked = session.notes.get("parked")
    if parked:
        session.show(Game(Record.from_data(parked)))
    else:
        session.restart()


class Study:
    def __init__(self, session: Session, board: GomokuBoard, on_edit: Callable[[], object]) -> None:
        self._session = session
        self._board = board
        self._moves = MoveList(session.seek)
        self._analysis = Analysis(session, board)
        self._result = el("p", "study-result")
        self._branches = el("div", {"class": "row", "role": "group"})
        self._branches.ariaLabel = t("gomoku.study.branches")
        label = t("gomoku.study.comment")
        self._comment = el("textarea", {"rows": 2, "aria-label": label, "placeholder": label})
        self._comment.oninput = self._commented
        self._comment.onchange = lambda _event: session.save()
        analyse = switch(self._is_analysing, lambda on: settings.change("gomoku_analysis", on))
        analyse.name = "analysis"
        steps = [
            button(command.label, command.run, name, "icon-only", "step-" + name)
            for name, command in self._steps()
        ]
        self._promote = button(t("gomoku.study.promote"), self._make_main, action="promote")
        self._prune = button(t("gomoku.study.prune"), self._delete, action="prune")
        self._play = button(t("gomoku.study.play"), self._play_on, action="play-on")
        edit = button(t("gomoku.editor"), on_edit, action="edit")
        self._review = button(t("app.review"), lambda: review(session), action="review")
        leave = button(t("menu.back"), lambda: end_study(session), "back", "quiet", "leave-study")
        self.element = el(
            "section",
            {"class": "card study", "aria-label": t("gomoku.study.title")},
            el("div", "study-head", el("h2", None, t("gomoku.study")), leave),
            el("div", "study-steps", *steps),
            self._moves.element,
            self._branches,
            self._result,
            field(t("gomoku.analysis"), analyse),
            self._analysis.element,
            self._comment,
            el("div", "study-actions", edit, self._play, self._review, self._prune, self._promote),
        )

    @property
    def _is_analysing(self) -> bool:
        return bool(settings.get("gomoku_analysis", False))

    def shortcuts(self) -> list[Command]:
        """The arrows belong to the board while it has the focus, so each step has another key."""
        steps = [command for _, command in self._steps()]
        others = ("Home", "ArrowLeft", "ArrowRight", "End")
        steps += [Command(steps[at].label, steps[at].run, key) for at, key in enumerate(others)]
        return steps + [
            Command(t("gomoku.study.branch-before"), lambda: self._cross(-1), "ArrowUp"),
            Command(t("gomoku.study.branch-after"), lambda: self._cross(1), "ArrowDown"),
        ]

    def show(self) -> None:
        game = self._session.game
        record, state = game.record, game.state
        had_focus = self.element.contains(document.activeElement)
        self._moves.show(game)
        self._show_branches(game)
        self._result.textContent = words.situation(state) if state.is_over else ""
        is_start = record.current == START
        comment = (
            record.notes.get("comment", "") if is_start else record.moves[record.current].comment
        )
        self._comment.value = comment
        self._comment.maxLength = max(_LONGEST_COMMENT, len(comment))
        self._promote.hidden = game.line() == tree.main_line(record)
        self._prune.disabled = is_start
        self._play.disabled = state.is_over
        self._review.disabled = not record.moves
        self._analysis.element.hidden = not self._is_analysing
        if self._is_analysing:
            self._analysis.start()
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
        session = self._session
        return [
            ("first", Command(t("gomoku.study.first"), lambda: session.seek(START), "<")),
            ("back", Command(t("gomoku.study.back"), session.undo, ",")),
            ("next", Command(t("gomoku.study.next"), session.redo, ".")),
            ("last", Command(t("gomoku.study.last"), lambda: session.seek(session.game.tip), ">")),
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
        return button(label, lambda: self._session.seek(index))

    def _cross(self, way: int) -> None:
        """Go to another move from the same position as the last one."""
        game = self._session.game
        place = game.record.current
        if place != START:
            siblings = game.children(game.record.moves[place].parent)
            self._session.seek(siblings[(siblings.index(place) + way) % len(siblings)])

    def _commented(self, event: Event) -> None:
        record = self._session.game.record
        record.notes["started"] = True
        if record.current == START:
            record.notes["comment"] = event.target.value
        else:
            record.moves[record.current].comment = event.target.value

    def _make_main(self) -> None:
        game = self._session.game
        self._session.show(Game(tree.promoted(game.record, game.tip)))

    def _delete(self) -> None:
        record = self._session.game.record
        pruned = tree.pruned(record, record.current)
        label = t("gomoku.study.prune")
        question = t("gomoku.study.prune.question", count=len(record.moves) - len(pruned.moves))
        confirm(label, question, label, lambda: self._session.show(Game(pruned)))

    def _play_on(self) -> None:
        """Play the side to move against the computer, from here."""
        session = self._session
        game, state = session.game, session.game.state
        chosen = {"size": game.size, "rule": game.settings["rule"]}
        chosen.update({"opponent": usual_level(), "colour": state.turn})
        moves = alternating_moves(game.record)
        chosen["turn"] = state.turn if moves is None else game.settings["turn"]
        record = new_record(chosen, moves or ())
        stones = {colour: state.board.cells(colour) for colour in COLOURS}
        record.layout = stones if moves is None else dict(game.record.layout)
        session.save()
        put_aside(game)
        session.start(record)
