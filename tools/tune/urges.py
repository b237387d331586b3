"""Fits the move order: a softmax over each position's moves, to favour the one the search chose."""

import numpy as np

from tools.environment import say
from tools.tune.descent import Adam, batches, feature_basis, split
from tools.tune.samples import Group, Numbers, Samples
from tools.tune.weights_file import Style

_RATE = 0.02
_EPOCHS = 5


def fit(samples: Samples, styles: list[Style]) -> None:
    """Change the styles in place to put the best moves first more often."""
    before = _held_out_loss(samples, styles)
    cells = [Adam(style.urges, feature_basis()) for style in styles]
    nearness = [Adam(style.nearness) for style in styles]
    for group, positions, pace in batches(samples.groups, _EPOCHS):
        moves = group.moves[positions]
        errors = _chances(samples, group, moves, styles)
        errors[:, 0] -= 1
        real = moves[:, :, 0] >= 0
        listed, errors = moves[real], errors[real] / len(positions)
        by_style: dict[int, Numbers] = {}
        for side, style in enumerate((group.mover, group.waiter)):
            slope = by_style.setdefault(style, np.zeros_like(styles[style].urges))
            by_profile = np.bincount(listed[:, side], errors, len(samples.profiles))
            slope[:, side] += by_profile.astype(np.float32) @ samples.profiles
        for style, slope in by_style.items():
            cells[style].step(slope, _RATE * pace)
        classes = styles[group.mover].nearness.shape[1]
        by_class = [np.bincount(listed[:, column], errors, classes) for column in (2, 3)]
        nearness[group.mover].step(np.stack(by_class), _RATE * pace)
    say(f"Move order: held-out loss {before:.4f} -> {_held_out_loss(samples, styles):.4f}")


def _chances(samples: Samples, group: Group, moves: Numbers, styles: list[Style]) -> Numbers:
    mover = styles[group.mover]
    logits = (
        (samples.profiles @ mover.urges[:, 0])[moves[:, :, 0]]
        + (samples.profiles @ styles[group.waiter].urges[:, 1])[moves[:, :, 1]]
        + mover.nearness[0][moves[:, :, 2]]
        + mover.nearness[1][moves[:, :, 3]]
    )
    logits[moves[:, :, 0] < 0] = -np.inf
    odds: Numbers = np.exp(logits - logits.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def _held_out_loss(samples: Samples, styles: list[Style]) -> float:
    best = [
        _chances(samples, group, group.moves[split(group)[1]], styles)[:, 0]
        for group in samples.groups
    ]
    return float(-np.log(np.concatenate(best) + 1e-9).mean())
