"""Fits the scale of `engine.gomoku.scores.win_chance` to how games really ended."""

import json

import numpy as np

from engine.gomoku.rules import RULES
from engine.gomoku.search.terms import DECIDED
from engine.gomoku.weights.scales import SCORE_PER_LOGIT
from tools.environment import say
from tools.tune import weights_file
from tools.tune.self_play import Game

_BANDS = (0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1)


def fit_and_write(games: list[Game], only_check: bool) -> None:
    """For each rule that the games have. Also shows how well its scale foretells their results."""
    scales = dict(SCORE_PER_LOGIT)
    for rule in RULES:
        own = [game for game in games if game["rule"] == rule]
        if own:
            scales[rule] = scales[rule] if only_check else fit(own)
            say(f"{rule}: 1 / (1 + exp(-score / {scales[rule]})), against {len(own)} games")
            _compare(own, scales[rule])
    if not only_check:
        path = weights_file.FOLDER / "scales.py"
        start = path.read_text("utf-8").partition(" = ")[0]
        path.write_text(f"{start} = {json.dumps(scales)}\n", "utf-8", newline="\n")


def fit(games: list[Game]) -> int:
    """The score that multiplies the odds by e."""
    scores, results = np.array([pair for game in games for pair in _outcomes(game)]).T

    def loss(scale: int) -> float:
        return float((np.logaddexp(0, scores / scale) - results * scores / scale).mean())

    return min(range(50, 1000, 5), key=loss)


def _compare(games: list[Game], scale: int) -> None:
    scores, results = np.array([pair for game in games for pair in _outcomes(game)]).T
    chances = 1 / (1 + np.exp(-scores / scale))
    for low, high in zip(_BANDS, _BANDS[1:]):
        band = (low <= chances) & (chances < high)
        if band.any():
            predicted, scored = chances[band].mean(), results[band].mean()
            say(f"  predicted {predicted:4.0%}, scored {scored:4.0%} in {band.sum()} positions")


def _outcomes(game: Game) -> list[tuple[int, float]]:
    """Score and result of each undecided position that no stray move came after."""
    outcomes = []
    result = game["result"]
    for turn in reversed(range(len(game["scores"]))):
        if game["moves"][game["opening"] + turn] != game["best"][turn]:
            break
        result = 1 - result
        if abs(game["scores"][turn]) < DECIDED:
            outcomes.append((game["scores"][turn], result))
    return outcomes
