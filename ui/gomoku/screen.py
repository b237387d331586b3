"""The Gomoku screen: a board, a few controls and the ranking. The rest is loaded when used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import match
from engine.gomoku.notation import cell_name
from engine.gomoku.rules import FREESTYLE, RENJU

from .. import settings, sound
from ..dom import button, document, el
from ..language import t
from ..screen import Command, Screen, stage
from ..toast import announce, toast
from . import commands, words
from .arrival import arrive
from .board import GomokuBoard
from .hud import Hud
from .opponent_card import OpponentCard
from .ranking import Ranking
from .session import Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Move

    from ..dialog import Dialog
    from ..dom import Element
    from .computer import Computer
    from .editor import Editor
    from .study import Study
    from .swap2_guide import Swap2Guide

_BOARD_SETTINGS = ("move_numbers", "gomoku_threats", "gomoku_analysis")


class GomokuScreen(Screen):
    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._hud = Hud()
        session = self._session = Session(self._changed, self._hud.tick)
        self._board = GomokuBoard(self._point_chosen, self._aimed)
        self._notices = el("div")
        self._opponent = OpponentCard(session, self._bound(commands.set_up))
        self._ranking = Ranking()
        self._panel: Dialog | None = None  # the result, a hint or the editor
        self._computer: Computer | None = None
        self._guide: Swap2Guide | None = None
        self._study: Study | None = None
        self._editor: Editor | None = None
        self._undo_button = button(t("gomoku.undo"), self._undo, "undo", action="undo")
        self._redo_button = button(t("gomoku.redo"), self._redo, "redo", action="redo")
        toolbar = el(
            "div",
            "toolbar",
            button(t("app.new-game"), self._new_game, "new", action="new"),
            self._undo_button,
            self._redo_button,
            button(t("app.hint"), self._hint, "hint", action="hint"),
        )
        self._study_button = self._link("study", "review", commands.toggle_study)
        self._links = el(
            "div",
            "row gomoku-links",
            self._study_button,
            self._link("open", "upload", commands.choose_record),
            self._link("save", "download", commands.save_record),
        )
        table = el("div", "table", self._hud.element, self._board.element, toolbar)
        cards = (self._opponent.element, self._ranking.element, self._links)
        self.element.append(stage(table, self._notices, *cards))

    def enter(self, query: dict[str, str]) -> None:
        arrive(self._session, query)
        self._session.watch(document.visibilityState != "hidden")
        self.results_changed()

    def leave(self) -> None:
        self._stop_helpers()
        self._session.watch(False)

    def menu(self) -> list[Command | None]:
        session = self._session
        game = session.game
        is_open = game.state.status == "playing"
        can_pass = is_open and game.settings["rule"] == RENJU and not game.is_computers_turn
        study = t("menu.back" if session.is_study else "gomoku.study.title")
        items: list[Command | None] = [
            Command(t("app.new-game"), self._new_game, "F2"),
            Command(t("gomoku.menu.setup"), self._bound(commands.set_up), "N"),
            None,
            Command(t("gomoku.undo"), self._undo, "Ctrl+Z"),
            Command(t("gomoku.redo"), self._redo, "Ctrl+Y"),
            Command(t("app.hint"), self._hint, "T"),
            _toggle(t("gomoku.menu.threats"), "gomoku_threats"),
            _toggle(t("settings.move_numbers"), "move_numbers"),
            None,
            Command(t("gomoku.menu.draw"), self._offer_draw, enabled=is_open),
            Command(t("gomoku.menu.resign"), self._bound(commands.resign), enabled=is_open),
            None,
            Command(t("app.review"), self._bound(commands.review), "V", bool(game.record.moves)),
            Command(study, self._bound(commands.toggle_study), "S"),
            Command(t("gomoku.menu.open"), self._bound(commands.choose_record), "Ctrl+O"),
            Command(t("gomoku.menu.save"), self._bound(commands.save_record), "Ctrl+S"),
        ]
        if can_pass and not game.state.opening.stage:
            items.insert(-7, Command(t("gomoku.menu.pass"), lambda: session.make([None])))
        return items

    def shortcuts(self) -> list[Command]:
        keys = [Command(t("gomoku.redo"), self._redo, "Ctrl+Shift+Z")]
        return keys + self._study.shortcuts() if self._study and self._session.is_study else keys

    def is_between_games(self) -> bool:
        return not match.is_under_way(self._session.game) and self._editor is None

    def visibility_changed(self, visible: bool) -> None:
        self._session.watch(visible)

    def setting_changed(self, name: str) -> None:
        if name in ("name", "second_name"):
            self._session.name_players()
            self._aimed(None)
        elif name in _BOARD_SETTINGS and self._editor is None:
            if not self._session.game.state.is_over:
                self._close_panel()
            self._show_board()

    def results_changed(self) -> None:
        self._ranking.show(self._session.game.record, has_changed=True)

    def open_file(self, name: str, data: bytes) -> None:
        commands.open_record(self._session, name, data)

    def open_text(self, text: str) -> None:
        self.open_file("", text.encode())

    def _bound(self, command: Callable[[Session], None]) -> Callable[[], None]:
        return lambda: command(self._session)

    def _link(self, name: str, symbol: str, command: Callable[[Session], None]) -> Element:
        return button(t("gomoku.link." + name), self._bound(command), symbol, "quiet", name)

    def _point_chosen(self, cell: Cell) -> None:
        game = self._session.game
        state = game.state
        if self._editor is not None:
            self._editor.put(cell)
        elif state.is_over:
            toast(t("gomoku.over"))
        elif game.is_computers_turn:
            announce(t("gomoku.wait"))
        elif state.opening.choices:
            toast(t("gomoku.choose-first"))
        elif not state.is_empty(cell):
            announce(t("gomoku.occupied", point=cell_name(cell, game.size)))
        else:
            foul = state.foul_at(cell, state.turn)
            if foul is None:
                self._session.make([cell])
            else:
                from .remarks import refuse_foul

                refuse_foul(self._board, cell, foul)

    def _aimed(self, cell: Cell | None) -> None:
        session = self._session
        words_for_aim = (
            t("gomoku.doing.aim", point=cell_name(cell, session.game.size)) if cell else ""
        )
        self._hud.show(session.game, session.stopwatch.elapsed, words_for_aim)
        if cell:
            announce(words_for_aim)

    def _new_game(self) -> None:
        if self._session.is_study:
            self._session.replace({})
        else:
            self._session.restart()

    def _undo(self) -> None:
        if match.undo_target(self._session.game) is None:
            toast(t("gomoku.no-undo"))
        else:
            self._session.undo()

    def _redo(self) -> None:
        if self._session.game.can_redo:
            self._session.redo()
        else:
            toast(t("gomoku.no-redo"))

    def _offer_draw(self) -> None:
        commands.offer_draw(self._session, self._computer)

    def _hint(self) -> None:
        game = self._session.game
        if game.state.is_over or game.is_computers_turn:
            toast(t("gomoku.over" if game.state.is_over else "gomoku.wait"))
            return
        from .hint import Hint

        self._close_panel()
        if self._study:
            self._study.stop()  # the search does one thing at a time
        self._session.note_help()
        self._panel = Hint(game.state, self._board, self._notices).panel

    def _edit(self) -> None:
        from .editor import Editor
        from .study import begin_study

        def closed() -> None:
            self._editor, self._board.confirms_taps = None, True
            self._show_board()

        session = self._session
        self._stop_helpers()
        self._editor = Editor(session.game, self._board, lambda r: begin_study(session, r), closed)
        self._board.confirms_taps = False
        self._panel = self._editor.panel.show_in(self._notices)

    def _close_panel(self) -> None:
        panel, self._panel = self._panel, None
        if panel is not None:
            panel.close()

    def _stop_helpers(self) -> None:
        self._close_panel()
        for helper in (self._computer, self._study):
            if helper is not None:
                helper.stop()

    def _changed(self, made: list[Move]) -> None:
        session = self._session
        game, is_study = session.game, session.is_study
        self._stop_helpers()
        self._opponent.element.hidden = self._ranking.element.hidden = is_study
        self._study_button.hidden = is_study
        self._show_board()
        self._aimed(None)
        self._opponent.show()
        self._ranking.show(game.record)
        self._undo_button.classList.toggle("idle", match.undo_target(game) is None)
        self._redo_button.classList.toggle("idle", not game.can_redo)
        self._show_guide()
        self._tell(made)
        if game.state.is_over and not is_study:
            from .ending import result_panel

            self._panel = result_panel(session).show_in(self._notices, take_focus=bool(made))
        elif game.computer_seat is not None:
            from .computer import Computer

            self._computer = self._computer or Computer(session)
            self._computer.update()

    def _show_board(self) -> None:
        session, board = self._session, self._board
        game = session.game
        state = game.state
        board.show(state)
        if game.is_computers_turn or state.opening.choices:
            board.set_mover("")
        elif settings.get("gomoku_threats", False) and not state.is_over:
            from .remarks import mark_threats

            if mark_threats(board, state):
                session.note_help()
        if session.is_study and self._study is None:
            from .study import Study

            self._study = Study(session, board, self._edit)
            self._links.before(self._study.element)
        if self._study is not None:
            self._study.stop()
            self._study.element.hidden = not session.is_study
            if session.is_study:
                self._study.show()

    def _show_guide(self) -> None:
        if self._session.game.state.opening.stage and self._guide is None:
            from .swap2_guide import Swap2Guide

            self._guide = Swap2Guide(self._session, self._board, self._notices)
        if self._guide is not None:
            self._guide.show()

    def _tell(self, made: list[Move]) -> None:
        """Announce the moves or, after a jump, the last one; then what is to be done."""
        game = self._session.game
        state = game.state
        moves = [words.move_text(move, game.size) for move in made or game.record.line()[-1:]]
        if moves and not made:
            moves = [t("gomoku.now-at", count=len(state.stones), move=moves[0])]
        announce(t("gomoku.then").join(moves + [words.situation(state)]))
        if not made:
            return
        has_lost = match.human_colour(game) not in ("", state.winner)
        sound.play("stone" if not state.winner else "lost" if has_lost else "won")
        if game.settings["rule"] != FREESTYLE and made[-1].cell:
            from .remarks import explain_position

            explain_position(state, self._board.forbidden)


def _toggle(label: str, name: str) -> Command:
    is_on = settings.get(name, False)
    return Command(label, lambda: settings.change(name, not is_on), checked=is_on)
