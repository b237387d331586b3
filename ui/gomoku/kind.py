"""Gomoku, as shared code sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.game.kind import GameKind

if TYPE_CHECKING:
    from engine.gomoku.game import GomokuRecord
    from engine.gomoku.match import GomokuMatch
    from engine.puzzle_file import Entry
    from engine.results import ResultSchema
    from ui.game.files import Files
    from ui.game.results import ResultWords
    from ui.game.session import Session
    from ui.review.game_review import GameReview
    from ui.storage.store import Store
    from ui.train.puzzle_set import PuzzleSet
    from ui.widgets.screen import Screen

_PHONE = "(max-width: 44rem), (max-height: 30rem)"


class GomokuKind(GameKind["GomokuMatch"]):
    name = "gomoku"
    pages = ("puzzles", "study")
    daily_series = "daily-puzzle"
    daily_page = "/puzzles"
    settings = {
        "move_numbers": False,
        "gomoku_threats": False,
        "gomoku_analysis": False,
        "gomoku_level": 1,
    }
    settings_in_dialog = ("move_numbers", "second_name")
    help_topics = ("goal", "rules", "touch", "ladder", "learn", "today")
    board_keys = (("Enter Space", "keys.play.gomoku"),)

    @property
    def record_type(self) -> type[GomokuRecord]:
        from engine.gomoku.game import GomokuRecord

        return GomokuRecord

    def match(self, record: GomokuRecord) -> GomokuMatch:
        from engine.gomoku.match import GomokuMatch

        return GomokuMatch(record)

    def default_size(self) -> int:
        from ui.platform.dom import matches

        return 15 if matches(_PHONE) else 19

    def first_record(self) -> GomokuRecord:
        return self.record_type({"size": self.default_size()})

    def next_record(self, match: GomokuMatch, store: Store) -> GomokuRecord:  # noqa: ARG002
        return match.next_record({})

    def link_fields(self) -> tuple[str, ...]:
        from engine.gomoku.links import LINK_FIELDS

        return LINK_FIELDS

    def read_link(self, query: dict[str, str], current: GomokuMatch) -> GomokuRecord:  # noqa: ARG002
        from engine.gomoku.links import read_link

        return read_link(query, self.default_size())

    def game_ended_again(self, match: GomokuMatch, store: Store) -> None:
        """What two people played after taking back the end is kept in the game's study."""
        if not match.is_solo:
            from engine.gomoku.match import study_copy
            from ui.storage.documents import Document

            store.documents.save(Document("study", "", study_copy(match.record)))

    def schema(self) -> ResultSchema:
        from engine.gomoku.results import SCHEMA

        return SCHEMA

    def screen(self, page: str, session: Session[GomokuMatch]) -> Screen:
        if page == "puzzles":
            from ui.train.screen import PuzzlesScreen

            return PuzzlesScreen(self)
        if page == "study":
            from ui.gomoku.study.screen import StudyScreen

            return StudyScreen(session)
        from ui.gomoku.screen import GomokuScreen

        return GomokuScreen(session)

    def files(self, session: Session[GomokuMatch]) -> Files[GomokuMatch]:
        from ui.gomoku.import_export import GomokuFiles

        return GomokuFiles(session)

    def result_words(self) -> ResultWords:
        from ui.gomoku.results import GomokuResultWords

        return GomokuResultWords(self.schema())

    def game_review(self, session: Session[GomokuMatch]) -> GameReview:  # noqa: ARG002
        from ui.gomoku.review.game_review import GomokuReview

        return GomokuReview()

    def puzzle_set(self, entries: list[Entry]) -> PuzzleSet:
        from ui.gomoku.train.puzzle_set import GomokuPuzzles

        return GomokuPuzzles(self.name, entries)
