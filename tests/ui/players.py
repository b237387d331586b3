"""Moves that go on with a game or end it, so that one test serves both games."""

from engine.gomoku.game import PLAY, GomokuRecord
from engine.mines.game import FLAG, OPEN, new_record


class MinesPlayer:
    """The second row is all mines but its last cell, so each cell of the first is one move."""

    name = "mines"
    link = {"width": "5", "height": "5", "board": "0u000"}

    def record(self):
        return new_record(5, 5, 4)

    def move(self, session, choice=0):
        """A safe move. Enough of them win."""
        match = session.match
        if not match.game.numbers:
            mines = [divmod(match.game.width + at, match.game.width) for at in range(match.size[2])]
            session.edit(lambda match: match.deal(mines, (0, 0)))
        game, mines = session.match.game, session.record.layout["mines"]
        cells = [divmod(at, game.width) for at in range(len(game.states)) if game.can_open(at)]
        safe = [cell for cell in cells if cell not in mines]
        return session.apply((OPEN, safe[choice % min(4, len(safe))]))

    def waste(self, session):
        """A move that brings the end no nearer. An even number leaves the board as it was."""
        return session.apply((FLAG, (1, 1)))

    def lose(self, session):
        return session.apply((OPEN, (1, 0)))


class GomokuPlayer:
    """The player has Black and fills the top row. The computer's reply is part of a move."""

    name = "gomoku"
    link = {"size": "9", "opponent": "2", "moves": "a1b1c1d1"}

    def record(self, **settings):
        return GomokuRecord(dict({"size": 9, "opponent": 2}, **settings))

    def move(self, session, choice=0):
        is_made = self._stone(session, choice)
        if session.match.game.is_computers_turn:
            self._stone(session, choice)
        return is_made

    def waste(self, session):
        self.move(session, 1)

    def lose(self, session):
        return session.apply(("black-resigns", None))

    def _stone(self, session, choice):
        state = session.match.game.state
        if state.turn == "black" and not choice:
            cells = [(0, col) for col in range(9)]
        else:  # no five fits in these
            cells = [(row, col) for row in (2, 3, 5, 6) for col in (0, 1, 2, 3, 5, 6, 7, 8)]
        empty = [cell for cell in cells if state.is_empty(cell)]
        return session.apply((PLAY, empty[choice % len(empty)] if empty else None))


MINES, GOMOKU = MinesPlayer(), GomokuPlayer()


def begin(tab, player, moves=2):
    """The tab's session, some moves into a new game that may be ranked."""
    session = tab.play(player.name)
    session.start(player.record())
    for _ in range(moves):
        player.move(session)
    return session


def win(session, player):
    while not session.match.is_over:
        assert player.move(session)


def line(record):
    return tuple([(move.kind, move.cell) for move in record.line()])


def under_way(browser, game):
    """The records that a new tab would find."""
    tab = browser.new_tab()
    records = [saved.match.record for saved in tab.store.games(game).under_way()]
    tab.close()
    return records


def totals(tab, game):
    """How many games were played, and the ids of those that are ranked."""
    history = tab.store.history(game)
    standings = [history.standing(category) for category in history.categories()]
    ranked = [result.id for standing in standings for result in standing.ranking]
    return sum([standing.played for standing in standings]), ranked
