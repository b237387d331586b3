"""Gradient descent (Adam), and the way that the weights of cell features are tied together."""

import math
from collections.abc import Iterator

import numpy as np

from engine.gomoku.search import layout, terms
from tools.tune.samples import Group, Numbers
from tools.tune.weights_file import CELL_FEATURES, PAIRS, Floats

_HELD_OUT = 20  # one position in this many, in runs so that whole games stay together
_BATCH = 512


class Adam:
    """Moves one array in place. With a ``basis``, each step is a mix of its columns."""

    def __init__(self, weights: Floats, basis: Floats | None = None) -> None:
        self._weights = weights
        self._basis = basis
        self._mean: Numbers | float = 0.0
        self._square: Numbers | float = 0.0
        self._steps = 0

    def step(self, gradient: Numbers, rate: float) -> None:
        if self._basis is not None:
            gradient = self._basis.T @ gradient
        self._steps += 1
        self._mean = 0.9 * self._mean + 0.1 * gradient
        self._square = 0.999 * self._square + 0.001 * gradient * gradient
        spread = np.sqrt(self._square / (1 - 0.999**self._steps)) + 1e-4
        change = rate * self._mean / spread
        self._weights -= change if self._basis is None else self._basis @ change


def feature_basis() -> Floats:
    """Each feature alone, then each shape in all its pairs, so rare pairs learn from common ones.

    A cell far from any stone keeps a weight of 0, so that the size of the board does not matter.
    """
    by_shape = np.zeros((CELL_FEATURES, terms.SHAPE_COUNT), np.float32)
    for feature, pair in enumerate(PAIRS):
        for shape in pair:
            by_shape[feature, shape] += 1 / 3
    basis = np.hstack([np.eye(CELL_FEATURES, dtype=np.float32), by_shape])
    basis[: PAIRS.index((terms.OPEN_ONE, terms.OPEN_ONE)) + 1] = 0
    basis[layout.SHAPE_PAIRS + terms.QUIET] = 0
    return basis


def split(group: Group) -> tuple[Numbers, Numbers]:
    """The positions to fit on, and those to judge the fit by."""
    positions = np.arange(len(group.targets))
    held = positions // 200 % _HELD_OUT == 1
    return positions[~held], positions[held]


def batches(groups: list[Group], epochs: int) -> Iterator[tuple[Group, Numbers, float]]:
    """Shuffled batches, each with a factor for the rate of learning that falls to 0."""
    shuffler = np.random.default_rng(0)
    for epoch in range(epochs):
        work = []
        for group in groups:
            positions = shuffler.permutation(split(group)[0])
            starts = range(0, len(positions), _BATCH)
            work += [(group, positions[start : start + _BATCH]) for start in starts]
        for done, which in enumerate(shuffler.permutation(len(work))):
            group, positions = work[which]
            yield (
                group,
                positions,
                (1 + math.cos(math.pi * (epoch + done / len(work)) / epochs)) / 2,
            )
