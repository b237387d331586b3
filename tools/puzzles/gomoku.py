"""Gomoku puzzles: positions from games between weak players, at most two from each game."""

from collections.abc import Callable, Iterator

from engine.aliases import Cell
from engine.gomoku.puzzles.puzzle import DEFEND, WIN, Puzzle
from engine.gomoku.rules import BLACK, EMPTY, FREESTYLE, RENJU, WHITE, other
from engine.gomoku.scores import win_chance
from engine.gomoku.searcher import Searcher
from engine.gomoku.threats import FIVE, FOUR, shape_at
from engine.puzzle_file import Entry
from engine.rng import Random
from tools.puzzles import threat_solver
from tools.puzzles.collection import Collection, Proved
from tools.puzzles.gomoku_checker import Checker
from tools.puzzles.gomoku_position import LONGEST_GAME, PROOF_NODES, SearchPosition, play

_Wants = Callable[[str, int], bool]

SIZES = {
    "five": 8,
    "block": 8,
    "open-four": 12,
    "double-threat": 28,
    "which-end": 20,
    "fours": 26,
    "threats": 30,
    "hidden-threat": 16,
    "renju": 20,
    "long-threats": 28,
    "deep-defence": 20,
    "master": 12,
}

_DEFENCES = ("block", "which-end", "hidden-threat", "deep-defence")
# The most stones on the board, so that an easy puzzle looks easy.
_MOST_STONES = {"five": 22, "block": 20, "open-four": 22, "double-threat": 30, "which-end": 30}
_FEWEST_STONES = 7
_CHECK_NODES = 2_000_000
_JUDGING_NODES = 20_000
_MOST_SOLUTIONS = 2
_DEEP_PLIES = 9
_THREATS_TRIED = 10
_DEFENCES_TRIED = 8
_QUICK_NODES = 1000
_WINNING_ANYWAY = 0.9
_LOST_ANYWAY = 0.15


class GomokuMaker:
    sizes = SIZES

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher

    def fill(self, collection: Collection, seed: int) -> Iterator[None]:
        def wants(group: str, stones: int) -> bool:
            most = _MOST_STONES.get(group, LONGEST_GAME)
            return bool(group) and collection.lacks(group) > 0 and stones <= most

        chance = Random(seed)
        while collection.lacking():
            is_renju = collection.lacks("renju") and chance.below(3) == 0
            rule = RENJU if is_renju or list(collection.lacking()) == ["renju"] else FREESTYLE
            game = SearchPosition(self._searcher, rule, play(self._searcher, rule, chance))
            for find in (_wins_in,) if rule == RENJU else (_wins_in, _defences_in):
                next((puzzle for puzzle in find(game, wants) if collection.add(puzzle)), None)
            yield None

    def prove(self, entry: Entry) -> Proved:
        puzzle = Puzzle.from_fields(entry.fields)
        position = SearchPosition(self._searcher, puzzle.rule, puzzle.moves, _CHECK_NODES)
        if puzzle.goal == WIN:
            if position.win().plies != len(puzzle.line):
                raise ValueError("there is no forced win of that length")
            for done in range(0, len(puzzle.line), 2):
                moves, rest = puzzle.moves + puzzle.line[:done], puzzle.line[done:]
                later = SearchPosition(self._searcher, puzzle.rule, moves, _CHECK_NODES)
                if later.win(first=rest[0]).plies != len(rest):
                    raise ValueError("its line is not a quickest win against the longest defence")
        elif puzzle.rule != FREESTYLE or not position.holds(puzzle.line[0]):
            raise ValueError("its defence is not shown to hold")
        elif not position.all_lose_but(puzzle.line[0]):
            raise ValueError("its defence is not the only one")
        _check_line(puzzle)
        return _proved(puzzle, entry.group)

    def check(self, entry: Entry) -> None:
        puzzle = Puzzle.from_fields(entry.fields)
        state = puzzle.state()
        board = state.board
        if puzzle.goal == WIN:
            holds = Checker(self._searcher, board, state.turn).wins()
        else:
            checker = Checker(self._searcher, board, other(state.turn))
            own, others = board.cells(state.turn), board.cells(other(state.turn))
            holds = all(
                threat_solver.wins(others, [*own, cell], True, _QUICK_NODES)
                or checker.wins_after(board.point(cell))
                for cell in board.cells(EMPTY)
                if cell != puzzle.line[0]
            )
        if not holds:
            raise ValueError("the checker finds a defence that the search does not")


def _wins_in(game: SearchPosition, wants: _Wants) -> Iterator[Proved]:
    for count in range(_FEWEST_STONES, len(game.moves)):
        if not any(wants(group, count) for group in SIZES if group not in _DEFENCES):
            return
        position = SearchPosition(game.searcher, game.rule, game.moves[:count])
        line = position.win(nodes=PROOF_NODES // 2).line
        if line:
            puzzle = Puzzle(WIN, position.rule, position.moves, line)
            group = _winning_group(position, puzzle)
            if wants(group, count) and _has_few_solutions(position, puzzle):
                yield _proved(puzzle, group)


def _defences_in(game: SearchPosition, wants: _Wants) -> Iterator[Proved]:
    """A threat with one answer is rare, so this tries several that each player might have made."""
    for count in range(_FEWEST_STONES, len(game.moves)):
        before = SearchPosition(game.searcher, game.rule, game.moves[:count])
        if not any(wants(group, count + 1) for group in _DEFENCES):
            return
        if before.win(threats=False, nodes=_QUICK_NODES).line:
            continue
        for cell, _ in before.load().top_priors(_THREATS_TRIED):
            position = SearchPosition(game.searcher, game.rule, [*before.moves, cell])
            threat = position.threat(nodes=_QUICK_NODES).line
            groups = _defending_groups(len(threat))
            if not any(wants(group, count + 1) for group in groups):
                continue
            likely = [cell for cell, _ in position.load().top_priors(_DEFENCES_TRIED)]
            likely = list(dict.fromkeys(threat[:1] + likely + threat))
            defence, longest = position.only_defence(likely, 3 * _QUICK_NODES)
            group = groups[-1] if longest >= _DEEP_PLIES else groups[0]
            if defence and wants(group, count + 1) and _is_sound(position, defence):
                yield _proved(Puzzle(DEFEND, game.rule, position.moves, [defence, *threat]), group)


def _is_sound(position: SearchPosition, defence: Cell) -> bool:
    """Whether it is the only defence, and the game is not lost after it all the same."""
    if not position.holds(defence):
        return False
    for nodes in (_JUDGING_NODES // 4, 10 * _JUDGING_NODES):
        reply = position.load(defence).search(nodes)
        if reply is None or win_chance(-reply.score) < _LOST_ANYWAY:
            return False
    return position.all_lose_but(defence)


def _winning_group(position: SearchPosition, puzzle: Puzzle) -> str:
    """By the number of moves and their kind; nothing if the first move is a forced block."""
    moves = (len(puzzle.line) + 1) // 2
    if moves > 1 and position.threat(nodes=1).plies == 1:
        return ""
    if position.rule == RENJU:
        return "renju" if moves > 1 and _depends_on_fouls(position, puzzle) else ""
    if moves <= 3:
        return ("five", "open-four", "double-threat")[moves - 1]
    if position.win(threats=False).plies == len(puzzle.line):
        return "fours"
    return "threats" if moves <= 5 else "long-threats" if moves <= 8 else "master"


def _defending_groups(threat_plies: int) -> list[str]:
    """The group for a threat, and after it the one for when a wrong answer takes long to lose."""
    if threat_plies == 3:
        return ["which-end", "deep-defence"]
    return [] if not threat_plies else ["block"] if threat_plies == 1 else ["hidden-threat"]


def _depends_on_fouls(position: SearchPosition, puzzle: Puzzle) -> bool:
    """Whether White wins only thanks to a foul, or Black's plain way to win would be one."""
    free = SearchPosition(position.searcher, FREESTYLE, position.moves).win()
    if position.turn == WHITE:
        return free.complete and not free.line
    return bool(free.line) and free.line[0] in puzzle.state().forbidden()


def _has_few_solutions(position: SearchPosition, puzzle: Puzzle) -> bool:
    """Whether few moves win so soon, and passing would leave the game open."""
    plies = len(puzzle.line)
    if plies == 1:
        return True
    reply = position.load(passing=True).search(_JUDGING_NODES // 4)
    if reply is None or win_chance(-reply.score) > _WINNING_ANYWAY:
        return False
    board = puzzle.state().board
    shapes = {cell: shape_at(board, cell, position.turn) for cell in board.cells(EMPTY)}
    solutions = 0
    for cell in (cell for cell, shape in shapes.items() if shape):
        # A needless four adds two plies to a win without being another way to it.
        limit = plies if shapes[cell] == FOUR else plies + 4
        solutions += bool(position.load().forced_win(True, limit, PROOF_NODES, first=cell).line)
        if solutions > _MOST_SOLUTIONS:
            return False
    return True


def _check_line(puzzle: Puzzle) -> None:
    state = puzzle.state()
    line = puzzle.line
    if puzzle.goal == DEFEND:
        state.apply(state.turn, None)
        line = line[1:]
    winner = state.turn
    for cell in line:
        state.apply(state.turn, cell)
    if (state.winner, state.reason) != (winner, FIVE):
        raise ValueError("its line does not end in five")


def _proved(puzzle: Puzzle, group: str) -> Proved:
    state = puzzle.state()
    stones = state.board.cells(BLACK), state.board.cells(WHITE)
    position = f"{puzzle.goal} {puzzle.rule} {stones}"
    return Proved(position, group, (len(puzzle.line), len(puzzle.moves)), puzzle.to_fields())
