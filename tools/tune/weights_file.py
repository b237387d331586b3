"""Reads and writes ``engine/gomoku/search/weights.py``."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.gomoku.search import layout, terms, weights
from tools.environment import ROOT

Floats = NDArray[np.floating[Any]]

CELL_FEATURES = layout.SHAPE_PAIRS + terms.KIND_COUNT
PAIRS = [(strong, weak) for strong in range(terms.SHAPE_COUNT) for weak in range(strong + 1)]
SCORE_SCALE = 200  # the evaluation is fitted so that this is a factor of e in the odds

_PATH = ROOT / "engine" / "gomoku" / "search" / "weights.py"
_NAMES = ("_FREESTYLE", "_RENJU_BLACK", "_RENJU_WHITE")
_HEADER = '''"""Weights for the evaluation and move order, written by ``python3 -m tools tune``.

Each text holds one weight set in the order that `layout` gives, a paragraph for each part:
pairs of shapes and then kinds, inputs, the units' biases, their weights, and the move priors
by both kinds and by nearness.
"""
'''
_MAX_INPUT_WEIGHT = 7  # keeps the sums of `evaluation` within 32 bits


@dataclass
class WeightSet:
    """One set of weights in natural units: logits out, and inputs of about 1."""

    channels: Floats  # by cell feature and channel
    priors: Floats  # by cell feature and stance: to attack, to defend
    inputs: Floats
    biases: Floats
    outputs: Floats
    contexts: Floats  # priors by both kinds and by nearness, as in `layout` from `BOTH_KINDS` on

    def copy(self) -> "WeightSet":
        return WeightSet(*(part.copy() for part in vars(self).values()))


def read() -> tuple[list[WeightSet], int]:
    """The three weight sets and the scale of win chances."""
    return [_parse(text) for text in weights.WEIGHT_SETS], weights.SCORE_PER_LOGIT


def write(weight_sets: list[WeightSet], scale: int) -> None:
    texts = [
        f'{name} = """\n{as_text(weight_set)}\n"""\n'
        for name, weight_set in zip(_NAMES, weight_sets)
    ]
    ending = f"WEIGHT_SETS = ({', '.join(_NAMES)})\n"
    source = "\n".join([_HEADER, f"SCORE_PER_LOGIT = {scale}\n", *texts, ending])
    _PATH.write_text(source, "utf-8", newline="\n")


def _parse(text: str) -> WeightSet:
    numbers = np.array(text.split(), dtype=np.float32)
    starts = [layout.INPUT_WEIGHTS, layout.UNIT_BIASES, layout.UNIT_WEIGHTS, layout.BOTH_KINDS]
    cells, inputs, biases, outputs, contexts = np.split(numbers, starts)
    cells = cells.reshape(CELL_FEATURES, layout.CELL_OUTPUTS)
    return WeightSet(
        cells[:, : layout.CHANNELS] / 4096,
        cells[:, layout.CHANNELS :] / 64,
        inputs.reshape(layout.INPUTS, layout.UNITS) / 256,
        biases / 256,
        outputs / SCORE_SCALE,
        contexts / 64,
    )


def as_text(weight_set: WeightSet) -> str:
    parts = [
        np.hstack([weight_set.channels * 4096, weight_set.priors * 64]),
        weight_set.inputs.clip(-_MAX_INPUT_WEIGHT, _MAX_INPUT_WEIGHT).reshape(-1, 16) * 256,
        weight_set.biases.reshape(-1, 16) * 256,
        weight_set.outputs.reshape(-1, 16) * SCORE_SCALE,
        weight_set.contexts.reshape(-1, terms.KIND_COUNT) * 64,
    ]
    return "\n\n".join(
        "\n".join(" ".join(str(round(float(number))) for number in row) for row in part)
        for part in parts
    )


def first_guess() -> WeightSet:
    """Enough to play the first games by: stronger shapes are better, and more so on the move."""
    worth = np.array([0, 0, 0, 1, 2, 4, 5, 6, 6, 8, 14, 16, 16, 40, 60, 0], dtype=np.float32)
    by_pair = [(worth[a] + worth[b]) / 3 + worth[a] * worth[b] / 8 for a, b in PAIRS]
    cell = np.array(by_pair + [0] * terms.KIND_COUNT, dtype=np.float32)
    noise = np.random.default_rng(0)
    channels = cell[:, None] / 200 * noise.uniform(0, 1, (CELL_FEATURES, layout.CHANNELS))
    channels[:, 0] = cell / 200
    inputs = noise.normal(0, 0.2, (layout.INPUTS, layout.UNITS))
    inputs[:, :2] = 0
    inputs[0, :2] = (1.2, -1.2)
    inputs[layout.INPUTS // 2, :2] = (-1, 1)
    outputs = np.zeros(layout.UNITS)
    outputs[:2] = (1, -1)
    priors = np.stack([cell / 8, cell / 12] * terms.STANCE_COUNT, axis=1)
    contexts = np.zeros(layout.WEIGHT_COUNT - layout.BOTH_KINDS)
    parts = (channels, priors, inputs, np.zeros(layout.UNITS), outputs, contexts)
    return WeightSet(*(part.astype(np.float32) for part in parts))
