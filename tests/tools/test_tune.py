from itertools import islice

import numpy as np
import pytest

from engine.gomoku.search import layout, terms, weights
from engine.gomoku.searcher import Searcher
from tools.accelerator.runtime import CompiledCore
from tools.tune import chances, move_priors, samples, self_play, values, weights_file


def test_the_weights_file_reads_back_as_written(tmp_path, monkeypatch):
    original = weights_file._PATH.read_text()
    monkeypatch.setattr(weights_file, "_PATH", tmp_path / "weights.py")
    weights_file.write(*weights_file.read())
    assert (tmp_path / "weights.py").read_text() == original
    assert [len(text.split()) for text in weights.WEIGHT_SETS] == [layout.WEIGHT_COUNT] * 3


@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_the_tuner_fits_the_evaluation_that_the_search_uses(rule):
    game = next(game for game in self_play.games(rule, 200, 0, 1) if len(game["scores"]) > 8)
    core = CompiledCore()
    searcher = Searcher(core)
    evaluations = []
    for turn in range(len(game["scores"])):
        self_play.set_moves(searcher, rule, game["moves"][: game["opening"] + turn])
        ((first, _),) = searcher.top_priors(1)
        if not any(searcher.makes_five(first, colour) for colour in ("black", "white")):
            evaluations.append(core.peek(layout.EVALUATIONS))
    weight_sets, _ = weights_file.read()
    groups = samples.collect([game]).groups
    logits = np.concatenate([values.predict(group, slice(None), weight_sets) for group in groups])
    assert sorted(logits * weights_file.SCORE_SCALE) == pytest.approx(sorted(evaluations), abs=12)


@pytest.mark.parametrize("rule", ["freestyle", "renju"])
@pytest.mark.parametrize("root", [True, False])
def test_the_tuner_fits_the_move_order_that_the_search_uses(rule, root):
    game = next(game for game in self_play.games(rule, 200, 0, 1) if len(game["scores"]) > 8)
    core = CompiledCore()
    searcher = Searcher(core)
    expected = []
    for turn, best in enumerate(game["best"]):
        moves = game["moves"][: game["opening"] + turn]
        self_play.set_moves(searcher, rule, moves)
        for back in () if root else (1, 2):  # as if the search had played the last two moves
            row, col = moves[-back]
            core.poke(layout.FRAMES - back * layout.FRAME_SIZE, row * terms.WIDTH + col)
        odds = {cell: np.exp(prior / 64) for cell, prior in searcher.top_priors(225)}
        if not any(searcher.makes_five(best, colour) for colour in ("black", "white")):
            lost = game["scores"][turn] < -terms.DECIDED
            expected.append(1 if lost else odds[best] / sum(odds.values()))
    weight_sets, _ = weights_file.read()
    found = samples.collect([game])
    fitted = []
    for group in found.groups:
        listed = move_priors.Moves(found, group, np.arange(len(group.targets)), weight_sets, root)
        fitted.extend(listed.chances()[listed.best])
    assert sorted(fitted) == pytest.approx(sorted(expected), abs=0.03)


def test_fitting_improves_on_the_first_guess():
    found = samples.collect(list(islice(self_play.games("freestyle", 100, 0.1, 2), 60)))
    weight_sets = [weights_file.first_guess()]
    before = values.held_out_loss(found, weight_sets), move_priors.held_out_loss(found, weight_sets)
    values.fit(found, weight_sets, 10)
    move_priors.fit(found, weight_sets)
    assert values.held_out_loss(found, weight_sets) < before[0]
    assert move_priors.held_out_loss(found, weight_sets) < before[1]


def test_win_chances_follow_results():
    def game(result):
        return {"opening": 0, "moves": [1], "best": [1], "scores": [330], "result": 1 - result}

    assert chances.fit([game(1)] * 3 + [game(0)]) == 300  # odds of 3 are e ** 1.1
