"""Fits the evaluation: ``engine/gomoku/search/evaluation.py`` in floating point, and its slopes."""

import numpy as np

from engine.gomoku.search import evaluation, layout, terms
from tools.environment import say
from tools.tune.descent import Adam, batches, feature_basis, split
from tools.tune.samples import Group, Numbers, Samples
from tools.tune.weights_file import Style

_RATE = 0.004
_FIRST_COUNTED = layout.SHAPE_PAIRS + terms.LOOKS_FOUL


def fit(samples: Samples, styles: list[Style], epochs: int) -> None:
    """Change the styles in place to predict the samples' targets better."""
    before = held_out_loss(samples, styles)
    # Features that are counted in dozens take smaller steps than those that are seldom there.
    basis = feature_basis()
    some = samples.groups[0].features[:20000].reshape(-1, len(basis))
    basis /= 4 * ((some @ basis).std(axis=0) + 1)
    cells = [Adam(style.channels, basis) for style in styles]
    heads = [(Adam(style.inputs), Adam(style.biases), Adam(style.outputs)) for style in styles]
    for group, positions, pace in batches(samples.groups, epochs):
        head = styles[group.mover]
        features = group.features[positions].astype(np.float32)
        inputs, units, logits = _forward(group, features, styles)
        errors = (_chance(logits) - group.targets[positions]) / len(positions)
        by_unit = np.outer(errors, head.outputs) * (units > 0)
        by_input = (by_unit @ head.inputs.T).reshape(len(positions), 2, -1)
        slopes = (inputs.T @ by_unit, by_unit.sum(axis=0), units.T @ errors)
        for descent, slope in zip(heads[group.mover], slopes):
            descent.step(slope, _RATE * pace)
        by_style: dict[int, Numbers] = {}
        for side, style in enumerate((group.mover, group.waiter)):
            slope = features[:, side].T @ by_input[:, side, : layout.CHANNELS]
            by_style[style] = slope + by_style.get(style, 0)
        for style, slope in by_style.items():
            cells[style].step(slope, _RATE * pace)
    count = sum(len(group.targets) for group in samples.groups)
    after = held_out_loss(samples, styles)
    say(f"Evaluation, {count} positions: held-out loss {before:.4f} -> {after:.4f}")


def _forward(
    group: Group, features: Numbers, styles: list[Style]
) -> tuple[Numbers, Numbers, Numbers]:
    parts = []
    for side, style in enumerate((group.mover, group.waiter)):
        counts = features[:, side, _FIRST_COUNTED : _FIRST_COUNTED + layout.COUNTED_KINDS]
        parts.append(features[:, side] @ styles[style].channels)
        parts.append(np.minimum(counts, evaluation.MAX_COUNT) * (evaluation.PER_COUNT / 256))
    inputs = np.hstack(parts)
    head = styles[group.mover]
    units = np.clip(inputs @ head.inputs + head.biases, 0, evaluation.MAX_ACTIVATION / 256)
    return inputs, units, units @ head.outputs


def predict(group: Group, positions: Numbers, styles: list[Style]) -> Numbers:
    """The evaluation of some positions, in logits."""
    return _forward(group, group.features[positions].astype(np.float32), styles)[2]


def _chance(logits: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-logits.clip(-30, 30))))


def held_out_loss(samples: Samples, styles: list[Style]) -> float:
    """The cross-entropy on the positions that are not fitted."""
    losses = []
    for group in samples.groups:
        positions = split(group)[1]
        logits = predict(group, positions, styles)
        losses.append(np.logaddexp(0, logits) - group.targets[positions] * logits)
    return float(np.concatenate(losses).mean())
