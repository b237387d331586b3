"""The rules of Lights, and its GameKind."""

from engine.match import Match
from engine.record import START, Record, damaged
from engine.results import Result, ResultSchema
from ui.game.kind import GameKind

LENGTH = 4


class LightsRecord(Record):
    game = "lights"


class LightsMatch(Match):
    """A cell out of order loses."""

    def __init__(self, record):
        super().__init__(record)
        if any(move.cell not in [(0, col) for col in range(LENGTH)] for move in record.moves):
            raise damaged("moves")

    @property
    def lit(self):
        return [move.cell[1] for move in self.record.line()]

    @property
    def is_lost(self):
        return self.lit != list(range(len(self.lit)))

    @property
    def is_over(self):
        return self.is_lost or len(self.lit) == LENGTH

    @property
    def is_under_way(self):
        return bool(self.lit) and not self.is_over

    @property
    def category(self):
        return "row"

    def apply(self, step, time):
        if self.is_over or step[1][1] in self.lit:
            return False
        self.record.add(step[0], step[1], time)
        return True

    def undo(self):
        record = self.record
        if record.current == START:
            return False
        record.current = record.moves[record.current].parent
        return True

    def result(self, date):
        record, outcome = self.record, "lost" if self.is_lost else "won"
        schema = ResultSchema(record.game)
        return Result(schema, record.id, "row", outcome, record.elapsed, date, not self.is_lost, {})


class LightsKind(GameKind[LightsMatch]):
    name = "lights"
    record_type = LightsRecord

    def title(self):
        return "Lights"

    def match(self, record):
        return LightsMatch(record)

    def first_record(self):
        return LightsRecord({})

    def screen(self, _page, session):
        from .screen import LightsScreen

        return LightsScreen(session)

    def game_review(self, _session):
        from .review import LightsReview

        return LightsReview()

    def files(self, session):
        from .files import LightsFiles

        return LightsFiles(session)
