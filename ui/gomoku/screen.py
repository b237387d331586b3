"""The Gomoku screen: a board, a few controls and the ranking. The rest is loaded when used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku import match
from engine.gomoku.notation import cell_name
from ui.game.ranking import RankingCard
from ui.gomoku import commands
from ui.gomoku.arrival import arrive
from ui.gomoku.board import GomokuBoard
from ui.gomoku.hud import Hud
from ui.gomoku.kind import GomokuKind
from ui.gomoku.narration import narrate
from ui.gomoku.opponent_card import OpponentCard
from ui.gomoku.session import Session
from ui.platform.dom import button, document, el
from ui.platform.language import t
from ui.storage import settings, store
from ui.widgets.screen import Command, Screen, stage
from ui.widgets.toast import announce, toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Move, Record
    from ui.gomoku.computer import Computer
    from ui.gomoku.editor import Editor
    from ui.gomoku.study import Study
    from ui.gomoku.swap2_guide import Swap2Guide
    from ui.platform.dom import Element
    from ui.widgets.dialog import Dialog

_BOARD_SETTINGS = ("move_numbers", "gomoku_threats", "gomoku_analysis")


class GomokuScreen(Screen):
    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._hud = Hud()
        session = self._session = Session(self._changed, self._hud.tick)
        self._board = GomokuBoard(self._point_chosen, self._aimed)
        self._notices = el("div")
        self._opponent = OpponentCard(session, self._bound(commands.set_up))
        self._ranking = RankingCard(GomokuKind(), "rankings")
        self._ranked_id = ""
        self._panel: Dialog | None = None  # the result, a hint or the editor
        self._computer: Computer | None = None
        self._guide: Swap2Guide | None = None
        self._study: Study | None = None
        self._editor: Editor | None = None
        self._shown_id = ""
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
        toolbar: list[Command | None] = [
            Command(t("app.new-game"), self._new_game, "F2"),
            Command(t("gomoku.menu.setup"), self._bound(commands.set_up), "N"),
            None,
            Command(t("gomoku.undo"), self._undo, "Ctrl+Z"),
            Command(t("gomoku.redo"), self._redo, "Ctrl+Y"),
            Command(t("app.hint"), self._hint, "T"),
        ]
        return toolbar + commands.menu(self._session, self._computer)

    def shortcuts(self) -> list[Command]:
        keys = [Command(t("gomoku.redo"), self._redo, "Ctrl+Shift+Z")]
        if self._study is not None and not self._study.element.hidden:
            keys += self._study.shortcuts()
        return keys

    def is_between_games(self) -> bool:
        return not match.is_under_way(self._session.game) and self._editor is None

    def visibility_changed(self, visible: bool) -> None:
        self._session.watch(visible)

    def setting_changed(self, name: str) -> None:
        if name in ("name", "second_name"):
            self._session.name_players()
            self._show_hud()
        elif name in _BOARD_SETTINGS and self._editor is None:
            if not self._session.game.state.is_over:
                self._close_panel()
            self._show_board()

    def results_changed(self) -> None:
        record = self._session.game.record
        self._ranked_id, category = record.id, match.category(record.settings)
        self._ranking.show(store.standing("gomoku", category), category, record.id)

    def open_file(self, name: str, data: bytes | str) -> None:
        commands.open_record(self._session, name, data)

    def open_text(self, text: str) -> None:
        self.open_file("", text)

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
                from ui.gomoku.remarks import refuse_foul

                refuse_foul(self._board, cell, foul)

    def _aimed(self, cell: Cell | None) -> None:
        size = self._session.game.size
        prompt = t("gomoku.doing.aim", point=cell_name(cell, size)) if cell else ""
        self._show_hud(prompt)
        if prompt:
            announce(prompt)

    def _show_hud(self, activity: str = "") -> None:
        self._hud.show(self._session.game, self._session.stopwatch.elapsed, activity)

    def _new_game(self) -> None:
        if self._session.is_study:
            self._session.replace({})
        else:
            self._session.restart()

    def _undo(self) -> None:
        if not (self._editor or self._session).undo():
            toast(t("gomoku.no-undo"))

    def _redo(self) -> None:
        if not (self._editor or self._session).redo():
            toast(t("gomoku.no-redo"))

    def _hint(self) -> None:
        game = self._session.game
        if self._editor is not None:
            toast(t("gomoku.editor.finish-first"))
        elif game.state.is_over or game.is_computers_turn:
            toast(t("gomoku.over" if game.state.is_over else "gomoku.wait"))
        else:
            from ui.gomoku.hint import Hint

            self._stop_helpers()  # the search does one thing at a time
            self._session.note_help()
            self._open_panel(Hint(game.state, self._board, self._panel_closed).panel, False)

    def _edit(self) -> None:
        from ui.gomoku.editor import Editor
        from ui.gomoku.study import study_position

        def done(record: Record) -> None:
            study_position(self._session, record)

        self._stop_helpers()
        self._editor = Editor(self._session.game, self._board, done, self._panel_closed)
        self._show_tools()
        self._open_panel(self._editor.panel, True)

    def _open_panel(self, panel: Dialog, take_focus: bool) -> None:
        self._panel = panel.show_in(self._notices, take_focus)
        self._scroll_to_board()

    def _panel_closed(self) -> None:
        """If the player closed it, the board goes back to what it showed before."""
        was_players_doing = self._panel is not None
        self._panel = self._editor = None
        if was_players_doing:
            self._show_board()

    def _scroll_to_board(self) -> None:
        """On a phone the cards are under the board, and what they begin would go unseen."""
        if self.element.getBoundingClientRect().top < 0:
            self.element.scrollIntoView()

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
        game = session.game
        self._stop_helpers()
        self._show_board()
        self._show_hud()
        self._opponent.show()
        if game.record.id != self._ranked_id:
            self.results_changed()
        self._show_guide()
        narrate(game, made, self._board.forbidden)
        if game.record.id != self._shown_id:
            self._shown_id = game.record.id
            self._scroll_to_board()
        if game.state.is_over and not session.is_study:
            from ui.gomoku.ending import result_panel

            self._open_panel(result_panel(session), bool(made))
        elif game.computer_seat is not None:
            from ui.gomoku.computer import Computer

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
            from ui.gomoku.remarks import mark_threats

            if mark_threats(board, state):
                session.note_help()
        if session.is_study and self._study is None:
            from ui.gomoku.study import Study

            self._study = Study(session, board, self._edit)
            self._links.before(self._study.element)
        self._show_tools()
        if self._study is not None and session.is_study:
            self._study.show()

    def _show_tools(self) -> None:
        """The cards and buttons that suit a game, a study or the editor."""
        game, is_study = self._session.game, self._session.is_study
        is_editing = self._editor is not None
        self._opponent.element.hidden = self._ranking.element.hidden = is_study
        self._study_button.hidden = is_study
        self._links.hidden = is_editing
        if self._study is not None:
            self._study.element.hidden = is_editing or not is_study
        self._board.confirms_taps = not is_editing
        can_undo = is_editing or match.undo_target(game) is not None
        self._undo_button.classList.toggle("idle", not can_undo)
        self._redo_button.classList.toggle("idle", not (is_editing or game.can_redo))

    def _show_guide(self) -> None:
        if self._session.game.state.opening.stage and self._guide is None:
            from ui.gomoku.swap2_guide import Swap2Guide

            self._guide = Swap2Guide(self._session, self._board, self._notices)
        if self._guide is not None:
            self._guide.show()
