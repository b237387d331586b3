"""Each Gomoku level against the one below, and a model of a beginner against level 1."""

import argparse

from engine.gomoku.rules import FREESTYLE, LEVELS, RULES
from tools.matches import openings, play_match
from tools.matches.beginner import Beginner
from tools.matches.players import Ours

_MARK = 0.65


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools bench gomoku_levels", description=__doc__
    )
    parser.add_argument("levels", type=int, nargs="*", default=range(1, LEVELS + 1))
    parser.add_argument("--games", type=int, default=20, help="for each pair")
    parser.add_argument("--rule", choices=RULES, default=FREESTYLE)
    parser.add_argument(
        "--top-nodes",
        type=int,
        default=100000,
        help="holds level 8 to so many nodes, to save time; in play it has about ten times as many",
    )
    options = parser.parse_args(arguments)
    if not all(1 <= level <= LEVELS for level in options.levels):
        parser.error(f"levels are from 1 to {LEVELS}")
    starts = openings(options.rule, max((options.games + 1) // 2, 1))
    held = True
    for level in options.levels:
        if level == 1:
            tally = play_match(Beginner(), Ours(1), options.rule, starts)
            print(f"A beginner against level 1: {tally}", flush=True)
        else:
            upper = Ours(level, nodes=options.top_nodes)
            tally = play_match(upper, Ours(level - 1), options.rule, starts)
            print(f"Level {level} against level {level - 1}: {tally}", flush=True)
            held = held and tally.share >= _MARK
    return 0 if held else 1
