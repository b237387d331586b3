import pytest

from engine.errors import InputError
from engine.mines.advice import advise
from engine.mines.position import Position
from engine.mines.probability import mine_probabilities
from engine.mines.solver import guess
from engine.mines.solver.analysis import analyse
from engine.mines.solver.component import forget_components
from tests.engine.mines.oracles import best_wins, every_layout, played, scattered
from tools.bench._mines_games import best_guess, play


def advised_cells(position):
    return advise(position).cells


def test_advice_is_every_safe_cell_or_one_guess_with_its_risk():
    guesses = 0
    for seed in range(25):
        for position, mines in played(seed, 9, 9, 18, advised_cells, flag_share=0.5):
            advice, chances = advise(position), mine_probabilities(position)
            safe = [cell for cell in chances if chances[cell] == 0]
            assert set(advice.mines) == {cell for cell in chances if chances[cell] == 1} <= mines
            if safe:
                assert (advice.cells, advice.risk) == (safe, 0.0)
                assert mines.isdisjoint(safe)
            else:
                (cell,) = advice.cells
                assert 0 < advice.risk == chances[cell] < 1
                guesses += 1
    assert guesses > 40


def test_small_endgames_are_played_perfectly():
    checked = safest_falls_short = 0
    for seed in range(400):
        position, _ = scattered(seed, 4, 4 - seed % 2, 3 + seed % 3, 0.35)
        advice = advise(position)
        if advice.risk and len(every_layout(position)) <= 40:
            wins = best_wins(position)
            assert wins[advice.cells[0]] == max(wins.values()), position
            chances = mine_probabilities(position)
            safest_falls_short += wins[min(sorted(chances), key=chances.get)] < max(wins.values())
            checked += 1
    assert checked > 50
    assert safest_falls_short > 5


def test_a_fifty_fifty_is_taken_before_safer_cells():
    position = Position.parse(".211000\n12.2100\n135.200\n1...311\n13..3..\n01.....", 10)
    advice = advise(position)
    assert (advice.reason, advice.risk) == ("fifty-fifty", 0.5)
    assert min(filter(None, mine_probabilities(position).values())) == pytest.approx(1 / 3)
    wins = best_wins(position)
    assert wins[advice.cells[0]] == max(wins.values())


def test_a_cell_that_is_a_mine_only_in_a_fifty_fifty_is_opened_now(monkeypatch):
    monkeypatch.setattr(guess, "_SURE_TO_FINISH", 0)
    position = Position.parse("..10000\n..21000\n23.2111\n..3.22.\n...2..2\n.......", 10)
    advice = advise(position)
    assert advice.reason == "unavoidable"
    assert advice.risk > 2 * min(filter(None, mine_probabilities(position).values()))


def test_a_dead_cell_is_left_though_it_is_the_safest():
    position = Position.parse(".......\n.......\n.....3.\n.....21\n....3..\n......1", 10)
    chances = mine_probabilities(position)
    assert advise(position).risk > min(chances.values()) + 0.03


def test_a_wrong_flag_makes_no_mine_look_safe():
    assert advise(Position.parse("1F.\n...\n...", 2)) == advise(Position.parse("1..\n...\n...", 2))


def test_a_cleared_board_has_nothing_to_open():
    advice = advise(Position.parse("1.\n11", 1))
    assert (advice.cells, advice.mines, advice.reason) == ([], [(0, 1)], "solved")


def test_an_impossible_position_is_refused():
    with pytest.raises(InputError, match="no layout"):
        advise(Position.parse("3.\n..", 2))


def test_a_huge_covered_board_starts_in_a_corner():
    advice = advise(Position.parse("\n".join(["." * 100] * 100), 2000))
    assert (advice.cells, advice.risk) == ([(0, 0)], pytest.approx(0.2))


def test_a_position_past_the_budget_gets_the_safest_estimate():
    position = Position.parse("1....\n..2..\n.....\n.....", 5)
    analysis = analyse(position, work=0)
    chosen = guess.best_guess(position, analysis)
    assert chosen.reason == "safest"
    assert analysis.risks[chosen.cell] == pytest.approx(analysis.least_risk)


@pytest.mark.parametrize("work", [0, 300, 3000])
def test_a_spent_budget_still_gives_a_guess(monkeypatch, work):
    monkeypatch.setattr(guess, "_LOOKAHEAD_WORK", work)
    monkeypatch.setattr(guess, "_ENDGAME_WORK", work)
    advice = advise(Position.parse("1....\n..2..\n.....", 4))
    assert len(advice.cells) == 1
    assert 0 < advice.risk < 0.5


def test_games_repeat_whatever_is_cached_and_without_the_benchmarks_shortcut():
    games = [play(best_guess, "corner", seed) for seed in range(8)]
    forget_components()
    assert [play(best_guess, "corner", seed, shortcut=False) for seed in range(8)] == games
    assert {won for won, _ in games} == {True, False}
