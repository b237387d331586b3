"""How the Gomoku puzzles' referee rules on first moves, right and wrong, and how long it takes."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from engine.aliases import Cell, Data
from engine.gomoku.notation import write_moves
from engine.gomoku.puzzles import jobs
from engine.gomoku.puzzles.puzzle import SIZE, Puzzle
from engine.gomoku.puzzles.referee import RIGHT, UNPROVEN, WRONG
from engine.gomoku.rules import other
from engine.gomoku.searcher import Searcher
from engine.gomoku.state import State
from tools.accelerator import compiled_searcher
from tools.bench._second_opinion import Adviser
from tools.puzzles import stored


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench puzzles", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=40, help="the size of the sample")
    parser.add_argument("--tries", type=int, default=4, help="other tempting moves in each")
    parser.add_argument("--brain", help="the command of a Piskvork brain that reports `Eval N`")
    parser.add_argument("--nodes", type=int, default=200_000, help="the brain's, for each try")
    options = parser.parse_args(arguments)
    entries = stored("gomoku")
    sample = random.Random(1).sample(entries, min(options.puzzles, len(entries)))
    puzzles = [Puzzle.from_fields(entry.fields) for entry in sample]
    searcher = compiled_searcher()
    tries = [(each, cell) for each in puzzles for cell in _tempting(searcher, each, options.tries)]

    own = [(puzzle, puzzle.line[0]) for puzzle in puzzles]
    accepted = _report("the stored move", searcher, own, 0)
    accepted += _report("the same, with the thinker's nodes", searcher, own, jobs.INTERPRETED_NODES)
    verdicts = _report("other tempting moves", searcher, tries, 0)
    if options.brain:
        with closing(Adviser(options.brain, options.nodes)) as brain:
            _compare(brain, own + tries, accepted[: len(own)] + verdicts)
    return int(set(accepted) != {RIGHT})


def _tempting(searcher: Searcher, puzzle: Puzzle, count: int) -> Iterator[Cell]:
    """The moves that first come to mind, but for the stored one."""
    searcher.set_position(**puzzle.state().position())
    cells = [cell for cell, _ in searcher.instincts(count + 1) if cell != puzzle.line[0]]
    return iter(cells[:count])


def _report(
    name: str, searcher: Searcher, tries: list[tuple[Puzzle, Cell]], nodes: int
) -> list[str]:
    verdicts, times = [], []
    for puzzle, cell in tries:
        start = time.process_time()
        verdicts.append(_rule(searcher, puzzle, cell, nodes)["verdict"])
        times.append(1000 * (time.process_time() - start))
    counts = ", ".join(f"{verdicts.count(each)} {each}" for each in (RIGHT, WRONG, UNPROVEN))
    print(f"{name}: {counts}; CPU ms: median {statistics.median(times):.0f}, most {max(times):.0f}")
    return verdicts


def _rule(searcher: Searcher, puzzle: Puzzle, cell: Cell, nodes: int) -> Data:
    *_, ruling = jobs.judge(searcher, puzzle.goal, puzzle.rule, puzzle.moves, cell, nodes)
    assert ruling is not None
    return ruling


def _compare(brain: Adviser, tries: list[tuple[Puzzle, Cell]], verdicts: list[str]) -> None:
    """Tabulate each verdict against what the brain sees once the move has been made."""
    table: Counter[tuple[str, str, str]] = Counter()
    for (puzzle, cell), verdict in zip(tries, verdicts, strict=True):
        state = puzzle.state()
        state.apply(state.turn, cell)
        if state.is_over:
            continue
        seen = _outlook(brain, state)
        table[puzzle.goal, verdict, seen] += 1
        if (verdict, seen) in ((RIGHT, "a loss"), (WRONG, "a win")):
            print(f"  disputed: {puzzle.goal} {puzzle.rule} {write_moves(state.stones, SIZE)}")
    for (goal, verdict, seen), count in sorted(table.items()):
        print(f"{goal}, ruled {verdict}; the brain sees {seen} for the player: {count}")


def _outlook(brain: Adviser, state: State) -> str:
    """What the brain sees for the side that has just moved."""
    player, state = other(state.turn), state.copy()
    while not state.is_over:
        brain.new_game(state.board.rule)
        move, score = brain.opinion(state.stones)
        if score:
            if "M" not in score:
                return "no forced result"
            return "a win" if ("-" in score) != (state.turn == player) else "a loss"
        state.apply(state.turn, move)  # a forced move may come without a score
    return "a win" if state.winner == player else "a loss"
