from itertools import count

import pytest

from engine.errors import InputError
from engine.gomoku.scores import plies_to_five, win_chance
from engine.gomoku.search.layout import NODES
from engine.gomoku.search.terms import WIN
from engine.gomoku.searcher import Searcher
from tests.engine.gomoku.search.games import casual_game, legal_moves, point, show, state_after
from tools.accelerator.runtime import CompiledCore

QUIET = "h8h9k11j10h10"
FOUR_THREE = "h8g8i8a1j8o1k9a15k10o15"  # k8 makes a four and an open three
DOUBLE_THREE = "h8a1i8o1j9a15j10o15"


def test_best_moves_are_distinct_ordered_and_playable(compiled):
    choices = show(compiled, state_after(QUIET)).best_moves(5, nodes=20000)
    assert len({choice.move for choice in choices}) == 5
    scores = [choice.score for choice in choices]
    assert scores == sorted(scores, reverse=True)
    for choice in choices:
        state_after(state_after(QUIET).stones + choice.line)


def test_one_move_is_scored_even_if_it_ignores_a_three(either):
    show(either, state_after("h8a1i8a3j8"))
    assert plies_to_five(either.score_move(point("o15"), nodes=300).score) == -4
    assert plies_to_five(either.score_move(point("g8"), nodes=300).score) == 0


@pytest.mark.parametrize("nodes", [1, 2, 10, 1000])
def test_a_budget_of_nodes_is_kept_and_still_gives_a_move(compiled, nodes):
    state = state_after(QUIET)
    choice = show(compiled, state).search(nodes=nodes)
    assert choice.nodes == nodes
    assert choice.move in legal_moves(state)


def test_a_budget_of_time_is_kept_by_the_clock_given():
    core = CompiledCore()
    searcher = Searcher(core, lambda: core.peek(NODES) / 5)  # a slow device: 5 nodes a millisecond
    steps = list(show(searcher, state_after(QUIET)).deepen(1, milliseconds=2000))
    assert 1900 < searcher.now() <= 2000
    assert len(steps) > 8  # so it can be cancelled four times a second


def test_moves_can_be_left_out(either):
    show(either, state_after("h8a1i8a3j8"))
    *_, (choice,) = either.deepen(1, nodes=200, without=[point("g8")])
    assert choice.move == point("k8")
    assert list(either.deepen(1, nodes=200, without=[point("g8"), point("k8")])) == [[]]


def test_the_steady_score_zigzags_less_from_depth_to_depth(compiled):
    swings = {"score": 0, "steady": 0}
    for moves in ("h8h9h6i10", QUIET, "h8i9j6g9"):
        state = state_after(moves, "renju")
        choices = [show(compiled, state).search(depth=depth) for depth in range(4, 13)]
        for name in swings:
            scores = [getattr(choice, name) for choice in choices]
            swings[name] += sum(
                abs(a - 2 * b + c) for a, b, c in zip(scores, scores[1:], scores[2:])
            )
    assert swings["steady"] < 0.6 * swings["score"]


def test_a_clock_that_jumps_ends_the_search_with_a_move():
    searcher = Searcher(CompiledCore(), count(0, 60000).__next__)
    assert show(searcher, state_after(QUIET)).search(milliseconds=500).nodes < 100


def test_proofs_by_fours_and_by_threats(either):
    assert show(either, state_after(FOUR_THREE)).forced_win(threats=False).plies == 5
    assert either.forced_win(first=point("k8")).line[:2] == [point("k8"), point("l8")]
    assert not either.forced_win(first=point("m2")).line
    assert not either.forced_win(max_plies=3).line
    show(either, state_after(DOUBLE_THREE))
    none = either.forced_win(threats=False)
    assert (none.line, none.complete) == ([], True)
    assert either.forced_win(nodes=9000).plies == 5
    assert not show(either, state_after(DOUBLE_THREE)).forced_win(nodes=2).complete


def test_a_double_three_does_not_win_for_renjus_black(compiled):
    assert not show(compiled, state_after(DOUBLE_THREE, "renju")).forced_win(max_plies=5).line


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_proofs_hold_against_every_reply(compiled, rule):
    """The defender tries every legal move, not just those that the prover thought of."""
    checked = 0
    for seed in range(200):
        state = casual_game(compiled, seed, rule, 9, 12 + seed % 20)
        proof = show(compiled, state).forced_win(max_plies=11, nodes=5000)
        if proof.plies < 7:
            continue
        assert state_after(state.stones + proof.line, rule, 9).winner == state.turn
        state.apply(state.turn, proof.line[0])
        lengths = []
        for reply in legal_moves(state):
            after = state_after([*state.stones, reply], rule, 9)
            assert not after.is_over
            lengths.append(show(compiled, after).forced_win(max_plies=proof.plies - 2).plies)
        assert min(lengths) > 0
        assert max(lengths) == proof.plies - 2
        checked += 1
        if checked == 5:
            return
    pytest.fail("too few wins to check")


@pytest.mark.parametrize(
    "position",
    [
        (8, "freestyle", [], [], "black"),
        (21, "freestyle", [], [], "black"),
        (15, "caro", [], [], "black"),
        (15, "renju", [], [], "red"),
        (15, "renju", [(15, 0)], [], "black"),
        (15, "renju", [(0, -1)], [], "black"),
        (15, "renju", [(3, 3)], [(3, 3)], "black"),
    ],
)
def test_a_bad_position_is_refused_and_the_last_one_stays(compiled, position):
    show(compiled, state_after(FOUR_THREE))
    with pytest.raises(InputError):
        compiled.set_position(*position)
    assert compiled.search(nodes=500).move == point("k8")


def test_an_illegal_move_is_not_scored(compiled):
    show(compiled, state_after(DOUBLE_THREE, "renju"))
    for cell in (point("j8"), point("h8"), (15, 15)):
        with pytest.raises(InputError, match="not a legal move"):
            compiled.score_move(cell, nodes=10)


def test_win_chance():
    assert win_chance(0) == 0.5
    assert win_chance(150) == pytest.approx(1 - win_chance(-150))
    assert 0.5 < win_chance(50) < win_chance(300) < win_chance(4000) < win_chance(WIN - 31) == 1
