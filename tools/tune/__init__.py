"""``python3 -m tools tune``: fits the Gomoku search's weights to games that it plays itself."""

import argparse
import json
from pathlib import Path

from engine.gomoku.rules import FREESTYLE, RENJU
from tools.environment import ToolError, say
from tools.tune import chances, move_priors, samples, self_play, values, weights_file

_FEWEST_POSITIONS = 1000


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    if options.step == "play":
        _play(options)
        return 0
    weight_sets, scale = weights_file.read()
    if options.step == "reset" and options.rule == RENJU:
        weight_sets[1:] = [weight_sets[0].copy(), weight_sets[0].copy()]
    elif options.step == "reset":
        weight_sets[0] = weights_file.first_guess()
    elif options.step == "fit":
        found = samples.collect(_read_games(options.games))
        if min(len(group.targets) for group in found.groups) < _FEWEST_POSITIONS:
            raise ToolError(f"Fitting needs at least {_FEWEST_POSITIONS} positions for each side.")
        values.fit(found, weight_sets, options.epochs)
        move_priors.fit(found, weight_sets)
    else:
        scale = chances.fit(_read_games(options.games))
    weights_file.write(weight_sets, scale)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 -m tools tune", description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    reset = steps.add_parser("reset", help="start again: from a guess, or Renju from freestyle")
    play = steps.add_parser("play", help="add self-play games to a file")
    for step in (reset, play):
        step.add_argument("--rule", choices=(FREESTYLE, RENJU), default=FREESTYLE)
    play.add_argument("file", type=Path)
    play.add_argument("--games", type=int, default=2000)
    play.add_argument("--nodes", type=int, default=3000, help="for each move")
    play.add_argument("--stray", type=float, default=0.1, help="share of moves played unsearched")
    play.add_argument("--seed", type=int, default=0)
    fit = steps.add_parser("fit", help="fit the evaluation and the move order to games")
    fit.add_argument("--epochs", type=int, default=20)
    chance = steps.add_parser("chance", help="fit win chances to the results of games")
    for step in (fit, chance):
        step.add_argument("games", type=Path, nargs="+")
    return parser


def _play(options: argparse.Namespace) -> None:
    games = self_play.games(options.rule, options.nodes, options.stray, options.seed)
    with options.file.open("a") as file:
        for number, game in zip(range(1, options.games + 1), games):
            file.write(json.dumps(game, separators=(",", ":")) + "\n")
            if number % 500 == 0:
                say(f"{number} of {options.games} games")


def _read_games(paths: list[Path]) -> list[self_play.Game]:
    try:
        games = [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
    except (OSError, ValueError) as error:
        raise ToolError(f"Could not read the games: {error}")
    if not games:
        raise ToolError("There are no games in those files.")
    return games
