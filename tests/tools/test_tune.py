from itertools import islice

import numpy as np
import pytest

from engine.gomoku.search import layout, weights
from engine.gomoku.searcher import Searcher
from tools.accelerator.runtime import CompiledCore
from tools.tune import chances, samples, self_play, values, weights_file


def test_the_weights_file_reads_back_as_written(tmp_path, monkeypatch):
    original = weights_file._PATH.read_text()
    monkeypatch.setattr(weights_file, "_PATH", tmp_path / "weights.py")
    weights_file.write(*weights_file.read())
    assert (tmp_path / "weights.py").read_text() == original
    assert [len(text.split()) for text in weights.STYLES] == [layout.WEIGHT_COUNT] * 3


@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_the_tuner_fits_the_evaluation_that_the_search_uses(rule):
    game = next(game for game in self_play.games(rule, 200, 0, 1) if len(game["scores"]) > 8)
    core = CompiledCore()
    searcher = Searcher(core)
    evaluations = []
    for turn in range(len(game["scores"])):
        self_play.set_moves(searcher, rule, game["moves"][: game["opening"] + turn])
        ((first, _),) = searcher.instincts(1)
        if not any(searcher.makes_five(first, colour) for colour in ("black", "white")):
            evaluations.append(core.peek(layout.EVALUATIONS))
    styles, _ = weights_file.read()
    groups = samples.collect([game]).groups
    logits = np.concatenate([values.predict(group, slice(None), styles) for group in groups])
    assert sorted(logits * weights_file.SCORE_SCALE) == pytest.approx(sorted(evaluations), abs=12)


def test_fitting_improves_on_the_first_guess():
    found = samples.collect(list(islice(self_play.games("freestyle", 100, 0.1, 2), 60)))
    styles = [weights_file.first_guess()]
    before = values.held_out_loss(found, styles)
    values.fit(found, styles, 10)
    assert values.held_out_loss(found, styles) < before


def test_win_chances_follow_results():
    def game(result):
        return {"opening": 0, "moves": [1], "best": [1], "scores": [330], "result": 1 - result}

    assert chances.fit([game(1)] * 3 + [game(0)]) == 300  # odds of 3 are e ** 1.1
