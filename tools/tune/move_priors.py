"""Fits the move order: a softmax over each position's moves, to favour the one the search chose."""

import numpy as np

from engine.gomoku.search import layout, tables, terms
from engine.gomoku.search.moves import CLEAR_LEAD
from tools.environment import say
from tools.tune import values
from tools.tune.descent import Adam, batches, feature_basis, split
from tools.tune.samples import Group, Numbers, Samples
from tools.tune.weights_file import SCORE_SCALE, WeightSet

_RATE = 0.015
_EPOCHS = 3
_ROOT_EVERY = 6  # batches


class Moves:
    """The moves of some positions in one run, and where `moves.rate_moves` finds their priors.

    At the ``root`` of a search the last two moves are not known.
    """

    def __init__(
        self,
        samples: Samples,
        group: Group,
        positions: Numbers,
        weight_sets: list[WeightSet],
        root: bool,
    ) -> None:
        self._samples, self._group, self._weight_sets = samples, group, weight_sets
        listed = group.moves[positions]
        real = listed[:, :, 0] >= 0
        self._owners, places = np.nonzero(real)
        self.best = places == 0
        ours, theirs, from_theirs, from_ours = listed[real].astype(np.intp).T
        if root:
            from_theirs[:] = from_ours[:] = tables.UNKNOWN
        column = 2 * _stances(group, positions, weight_sets)[self._owners]
        self.cells = (ours * layout.PRIORS + column, theirs * layout.PRIORS + column + 1)
        our_kind, their_kind = samples.kinds[ours], samples.kinds[theirs]
        addresses = [
            layout.BOTH_KINDS + our_kind * terms.KIND_COUNT + their_kind,
            layout.NEAR_OURS + our_kind * layout.OFFSET_CLASSES + from_ours,
            layout.NEAR_THEIRS + their_kind * layout.OFFSET_CLASSES + from_theirs,
        ]
        self.contexts = np.stack(addresses) - layout.BOTH_KINDS

    def chances(self) -> Numbers:
        """How likely each move is to be the best of its position."""
        logits = self._weight_sets[self._group.mover].contexts[self.contexts].sum(axis=0)
        for weight_set, cells in zip((self._group.mover, self._group.opponent), self.cells):
            logits += (self._samples.profiles @ self._weight_sets[weight_set].priors).ravel()[cells]
        odds: Numbers = np.exp(logits.clip(-60, 60))
        odds /= np.bincount(self._owners, odds)[self._owners]
        return odds


def fit(samples: Samples, weight_sets: list[WeightSet]) -> None:
    """Change the weights in place to put the best moves first more often."""
    before = held_out_loss(samples, weight_sets)
    priors = [Adam(weight_set.priors, feature_basis()) for weight_set in weight_sets]
    contexts = [Adam(weight_set.contexts) for weight_set in weight_sets]
    for step, (group, positions, decay) in enumerate(batches(samples.groups, _EPOCHS)):
        moves = Moves(samples, group, positions, weight_sets, root=step % _ROOT_EVERY == 0)
        errors = (moves.chances() - moves.best) / len(positions)
        by_set: dict[int, Numbers] = {}
        for weight_set, cells in zip((group.mover, group.opponent), moves.cells):
            by_profile = np.bincount(cells, errors, len(samples.profiles) * layout.PRIORS)
            gradient = samples.profiles.T @ by_profile.reshape(-1, layout.PRIORS).astype(np.float32)
            by_set[weight_set] = gradient + by_set.get(weight_set, 0)
        for weight_set, gradient in by_set.items():
            priors[weight_set].step(gradient, _RATE * decay)
        count = len(weight_sets[group.mover].contexts)
        by_context = np.bincount(moves.contexts.ravel(), np.tile(errors, 3), count)
        contexts[group.mover].step(by_context, _RATE * decay)
    say(f"Move order: held-out loss {before:.4f} -> {held_out_loss(samples, weight_sets):.4f}")


def _stances(group: Group, positions: Numbers, weight_sets: list[WeightSet]) -> Numbers:
    """As `moves.stance_of`."""
    scores = values.predict(group, positions, weight_sets) * SCORE_SCALE
    threats = group.features[positions, 1, layout.SHAPE_PAIRS + terms.MAKES_OPEN_FOUR]
    return np.where(threats > 0, terms.THREATENED, np.digitize(scores, [-CLEAR_LEAD, CLEAR_LEAD]))


def held_out_loss(samples: Samples, weight_sets: list[WeightSet]) -> float:
    """The cross-entropy on the positions that are not fitted."""
    held = [Moves(samples, group, split(group)[1], weight_sets, False) for group in samples.groups]
    best = np.concatenate([moves.chances()[moves.best] for moves in held])
    return float(-np.log(best + 1e-9).mean())
