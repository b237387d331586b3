"""Fits the scale of `engine.gomoku.scores.win_chance` to how games really ended."""

import numpy as np

from engine.gomoku.search.terms import DECIDED
from tools.environment import say
from tools.tune.self_play import Game

_BANDS = (0, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1)


def fit(games: list[Game]) -> int:
    """The score that multiplies the odds by e. Also shows how well that predicts the results."""
    scores, results = np.array([pair for game in games for pair in _outcomes(game)]).T

    def loss(scale: int) -> float:
        return float((np.logaddexp(0, scores / scale) - results * scores / scale).mean())

    scale = min(range(50, 1000, 5), key=loss)
    say(f"Win chance = 1 / (1 + exp(-score / {scale})), from {len(games)} games")
    chances = 1 / (1 + np.exp(-scores / scale))
    for low, high in zip(_BANDS, _BANDS[1:]):
        band = (low <= chances) & (chances < high)
        if band.any():
            predicted, scored = chances[band].mean(), results[band].mean()
            say(f"  predicted {predicted:4.0%}, scored {scored:4.0%} in {band.sum()} positions")
    return scale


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
