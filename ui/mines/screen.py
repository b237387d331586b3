"""Minesweeper's screen: a gesture becomes a move, the game applies it, the table shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.mines.game import OPEN
from engine.mines.settings import PRESETS
from ui.game.ranking import RankingCard
from ui.mines import starts
from ui.mines.cards import SIZE_NAMES, BoardCard, chosen_board
from ui.mines.input import MinesInput
from ui.mines.kind import MinesKind
from ui.mines.session import Session
from ui.mines.view import MinesView
from ui.platform import routes
from ui.platform.dom import after_paint, el
from ui.platform.language import error_text, t
from ui.storage import settings, store
from ui.widgets.screen import Command, Screen, stage
from ui.widgets.toast import announce, toast

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Cell
    from engine.record import Record
    from ui.mines.coach import Coach
    from ui.mines.dealer import Dealer
    from ui.widgets.dialog import Dialog


class MinesScreen(Screen):
    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._actions: dict[str, Callable[[], object]] = {
            "new": self._new_game,
            "undo": self._undo,
            "hint": lambda: self._coach_for_play("hint"),
            "odds": lambda: self._coach_for_play("odds"),
            "watch": lambda: self._coach_for_play("watch"),
            "pause": self._toggle_pause,
            "review": self._review,
        }
        self._view = MinesView(self._actions)
        self._session = Session(self._view.show_time)
        self._view.board.intents = MinesInput(
            self._view, lambda: self._session.game, self._player_move
        )
        self._boards = BoardCard(self._choose_size, self._choose_no_guess, self._start_daily)
        self._ranking = RankingCard(MinesKind(), "best-times")
        self._notices = el("div")
        self._end_panel: Dialog | None = None
        self._coach: Coach | None = None
        self._dealer: Dealer | None = None
        self.element.append(
            stage(self._view.element, self._notices, self._boards.element, self._ranking.element)
        )

    def enter(self, query: dict[str, str]) -> None:
        session = self._session
        session.load()
        try:
            record = starts.from_link(query, session)
        except InputError as error:
            toast(error_text(error))
            routes.replace("#/mines")
            record = None
        if record is not None:
            session.put_aside()
            session.begin(record)
        self._show_game()
        self.visibility_changed(not self.element.ownerDocument.hidden)
        after_paint(self._warm_up)

    def leave(self) -> None:
        self._stop_helpers()
        self._session.set_on_show(False)

    def visibility_changed(self, visible: bool) -> None:
        self._session.set_on_show(visible)
        if not visible:
            self._stop_watching()

    def results_changed(self) -> None:
        session = self._session
        if session.origin == "daily":
            from ui.mines.daily import streak

            self._ranking.show_text(t("mines.daily"), t("mines.daily.streak", count=streak()))
        else:
            standing = store.standing("mines", session.category)
            self._ranking.show(standing, session.category, session.record.id)

    def is_between_games(self) -> bool:
        return self._session.game.status != "playing"

    def menu(self) -> list[Command | None]:
        session = self._session
        is_laid, chosen = bool(session.game.numbers), chosen_board(session)

        def size_command(name: str) -> Command:
            label = t("mines.size." + name) + ("…" if name == "custom" else "")
            return Command(label, lambda: self._choose_size(name), checked=name == chosen)

        commands: list[Command | None] = [
            Command(t("app.new-game"), self._new_game, "F2"),
            Command(t("mines.retry"), self._retry, "F3", is_laid),
            Command(t("mines.daily"), self._start_daily, checked=chosen == "daily"),
            None,
        ]
        commands += [size_command(name) for name in SIZE_NAMES]
        return commands + [
            Command(
                t("mines.no-guess"),
                lambda: self._choose_no_guess(not session.no_guess),
                checked=session.no_guess,
            ),
            None,
            Command(t("app.review"), self._review, "V", session.game.is_over),
            Command(t("mines.share"), self._share, enabled=is_laid),
            Command(t("mines.open-file"), self._pick_file),
            Command(t("mines.save-file"), self._save_file),
        ]

    def shortcuts(self) -> list[Command]:
        keys = (("undo", "Ctrl+Z"), ("hint", "T"), ("odds", "O"), ("watch", "W"), ("pause", "P"))
        return [Command(t("mines.tool." + name), self._actions[name], key) for name, key in keys]

    def open_file(self, name: str, data: bytes) -> None:
        from ui.mines.import_export import read_file

        read_file(name, data)

    def open_text(self, text: str) -> None:
        from ui.mines.import_export import read_text

        read_text(text)

    # Starting a game

    def _new_game(self) -> None:
        self._start(self._session.size, self._session.no_guess)

    def _retry(self) -> None:
        self._session.make_practice()  # another tab may still be playing it
        self._begin(starts.retry(self._session))

    def _choose_size(self, name: str) -> None:
        def begin(size: tuple[int, int, int]) -> None:
            self._begin(starts.fresh(size, self._session.no_guess))
            self._view.bring_into_view()

        if name == "custom":
            from ui.mines.custom import ask_for_size

            ask_for_size(self._session.size, begin)
        else:
            begin(PRESETS[SIZE_NAMES.index(name)][1:])

    def _choose_no_guess(self, on: bool) -> None:
        self._start(self._session.size, on)

    def _start(self, size: tuple[int, int, int], no_guess: bool) -> None:
        try:
            self._begin(starts.fresh(size, no_guess))
        except InputError as error:
            toast(error_text(error))
            self._boards.show(self._session)

    def _start_daily(self) -> None:
        from ui.mines import daily

        session = self._session
        if session.record.notes.get("day") != daily.today() or session.game.is_over:
            session.put_aside()
            self._begin(daily.todays_record())
        self._view.bring_into_view()
        toast(t("mines.daily." + ("first" if daily.is_first_try(session.record) else "again")))

    def _begin(self, record: Record) -> None:
        self._stop_helpers()
        self._session.begin(record)
        self._view.use_flag(False)  # a game begins with a dig
        routes.replace("#/mines")
        self._show_game()
        self.results_changed()
        width, height, mines = self._session.size
        announce(t("mines.said.new", width=width, height=height, count=mines))

    def _show_game(self) -> None:
        session, view = self._session, self._view
        view.show_pause(session.is_paused)
        view.board.show(session.game)
        view.show_pressed([])
        view.show_state(session)
        self._boards.show(session)

    def _warm_up(self) -> None:
        """Load now what the first click would otherwise wait for."""
        from ui.mines import feedback  # noqa: F401

        self._get_dealer()
        self.results_changed()

    # Playing it

    def _player_move(self, kind: str, cell: Cell) -> None:
        self._stop_watching()
        self._move(kind, cell)

    def _move(self, kind: str, cell: Cell) -> None:
        session, game = self._session, self._session.game
        if session.is_paused or self._get_dealer().is_busy:
            return
        if game.is_over:
            toast(t("mines.over"))
        elif kind != OPEN or game.status != "ready" or not game.can_open(game.index(cell)):
            self._play(kind, cell)
        elif session.required_start not in (None, cell):
            toast(t("mines.tip.start"))
            self._view.board.focus(session.required_start)
        elif game.numbers:
            self._play(kind, cell)
        else:
            self._get_dealer().deal(cell, lambda: self._play(kind, cell))

    def _play(self, kind: str, cell: Cell) -> None:
        from ui.mines.feedback import report_move

        session, game = self._session, self._session.game
        changed = session.play(kind, cell)
        self._view.board.paint(game.states, changed)
        self._view.show_state(session)
        report_move(session, kind, changed)
        if changed and self._coach:
            self._coach.board_changed()
        if game.status == "lost":
            self._view.board.set_off(cell, session.record.layout["mines"])
        if game.status == "won" or (game.is_over and settings.get("dialog_after_loss")):
            from ui.mines.ending import end_panel

            self._end_panel = end_panel(session, self._actions).show_in(self._notices)
            self._view.board.scroll_to(game.index(cell))

    def _undo(self) -> None:
        game = self._session.game
        if game.can_undo and game.status != "won":
            self._close_end_panel()
            self._get_dealer().cancel()
            self._session.undo()
            self._show_game()
            announce(t("mines.said.undone"))
            self._stop_watching()
            if self._coach:
                self._coach.board_changed()

    def _toggle_pause(self) -> None:
        session = self._session
        if session.game.status == "playing":
            self._stop_watching()
            session.set_paused(not session.is_paused)
            self._view.show_pause(session.is_paused)
            announce(t("mines.paused" if session.is_paused else "mines.said.resumed"))

    def _coach_for_play(self, request: str) -> None:
        if self._session.game.is_over:
            toast(t("mines.over"))
            return
        if self._session.is_paused:
            self._toggle_pause()
        if self._coach is None:
            from ui.mines.coach import Coach

            self._coach = Coach(self._session, self._view, self._notices, self._move)
        self._coach.give(request)

    def _get_dealer(self) -> Dealer:
        if self._dealer is None:
            from ui.mines.dealer import Dealer

            self._dealer = Dealer(self._session, self._view, self._stop_helpers)
        return self._dealer

    def _close_end_panel(self) -> None:
        if self._end_panel:
            self._end_panel.close()
            self._end_panel = None

    def _stop_watching(self) -> None:
        if self._coach:
            self._coach.stop_watching()

    def _stop_helpers(self) -> None:
        self._close_end_panel()
        if self._dealer:
            self._dealer.cancel()
        if self._coach:
            self._coach.stop()

    # Taking it elsewhere

    def _review(self) -> None:
        from ui.review import open_review

        open_review(self._session.record)

    def _share(self) -> None:
        from ui.mines.sharing import copy_link

        copy_link(self._session, self._mark_unranked)

    def _pick_file(self) -> None:
        from ui.mines.import_export import choose_file

        choose_file()

    def _save_file(self) -> None:
        from ui.mines.import_export import show_save_dialog

        session = self._session
        session.save()
        is_spoiled = session.has_stakes and session.game.status == "playing"
        show_save_dialog(session.game, session.game, self._mark_unranked if is_spoiled else None)

    def _mark_unranked(self) -> None:
        self._session.make_practice()
        self._view.show_state(self._session)
