"""Fits the evaluation: ``engine/gomoku/search/evaluation.py`` in floating point, with gradients."""

import numpy as np

from engine.gomoku.search import evaluation, layout, terms
from tools.environment import say
from tools.tune.descent import Adam, batches, feature_basis, split
from tools.tune.samples import Group, Numbers, Samples
from tools.tune.weights_file import WeightSet

_RATE = 0.004
_FIRST_COUNTED = layout.SHAPE_PAIRS + terms.LOOKS_FOUL


def fit(samples: Samples, weight_sets: list[WeightSet], epochs: int) -> None:
    """Change the weights in place to predict the samples' targets better."""
    before = held_out_loss(samples, weight_sets)
    # Features that are counted in dozens take smaller steps than those that are seldom there.
    basis = feature_basis()
    some = samples.groups[0].features[:20000].reshape(-1, len(basis))
    basis /= 4 * ((some @ basis).std(axis=0) + 1)
    cells = [Adam(weight_set.channels, basis) for weight_set in weight_sets]
    heads = [
        (Adam(weight_set.inputs), Adam(weight_set.biases), Adam(weight_set.outputs))
        for weight_set in weight_sets
    ]
    for group, positions, decay in batches(samples.groups, epochs):
        head = weight_sets[group.mover]
        features = group.features[positions].astype(np.float32)
        inputs, units, logits = _forward(group, features, weight_sets)
        errors = (_chance(logits) - group.targets[positions]) / len(positions)
        by_unit = np.outer(errors, head.outputs) * (units > 0)
        by_input = (by_unit @ head.inputs.T).reshape(len(positions), 2, -1)
        gradients = (inputs.T @ by_unit, by_unit.sum(axis=0), units.T @ errors)
        for descent, gradient in zip(heads[group.mover], gradients):
            descent.step(gradient, _RATE * decay)
        by_set: dict[int, Numbers] = {}
        for side, weight_set in enumerate((group.mover, group.opponent)):
            gradient = features[:, side].T @ by_input[:, side, : layout.CHANNELS]
            by_set[weight_set] = gradient + by_set.get(weight_set, 0)
        for weight_set, gradient in by_set.items():
            cells[weight_set].step(gradient, _RATE * decay)
    count = sum(len(group.targets) for group in samples.groups)
    after = held_out_loss(samples, weight_sets)
    say(f"Evaluation, {count} positions: held-out loss {before:.4f} -> {after:.4f}")


def _forward(
    group: Group, features: Numbers, weight_sets: list[WeightSet]
) -> tuple[Numbers, Numbers, Numbers]:
    parts = []
    for side, weight_set in enumerate((group.mover, group.opponent)):
        counts = features[:, side, _FIRST_COUNTED : _FIRST_COUNTED + layout.COUNTED_KINDS]
        parts.append(features[:, side] @ weight_sets[weight_set].channels)
        parts.append(np.minimum(counts, evaluation.MAX_COUNT) * (evaluation.PER_COUNT / 256))
    inputs = np.hstack(parts)
    head = weight_sets[group.mover]
    units = np.clip(inputs @ head.inputs + head.biases, 0, evaluation.MAX_ACTIVATION / 256)
    return inputs, units, units @ head.outputs


def predict(group: Group, positions: Numbers, weight_sets: list[WeightSet]) -> Numbers:
    """The evaluation of some positions, in logits."""
    return _forward(group, group.features[positions].astype(np.float32), weight_sets)[2]


def _chance(logits: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-logits.clip(-30, 30))))


def held_out_loss(samples: Samples, weight_sets: list[WeightSet]) -> float:
    """The cross-entropy on the positions that are not fitted."""
    losses = []
    for group in samples.groups:
        positions = split(group)[1]
        logits = predict(group, positions, weight_sets)
        losses.append(np.logaddexp(0, logits) - group.targets[positions] * logits)
    return float(np.concatenate(losses).mean())
