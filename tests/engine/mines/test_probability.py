import random

import ms_toollib
import pytest

from engine.errors import InputError
from engine.mines.position import COVERED, Position
from engine.mines.probability import mine_probabilities
from tests.engine.mines.oracles import (
    all_cells,
    around,
    brute_probabilities,
    every_layout,
    open_cells,
    picture,
    played,
    scattered,
)


def certain(chances):
    return {cell: chance for cell, chance in chances.items() if chance in (0, 1)}


def safest_cells(position):
    chances = mine_probabilities(position)
    return [cell for cell in chances if chances[cell] == 0] or [min(chances, key=chances.get)]


def test_equals_brute_force_on_small_boards():
    for seed in range(400):
        width, height = [(4, 4), (5, 3), (2, 7), (5, 4)][seed % 4]
        position, _ = scattered(seed, width, height, 1 + seed % 6, 0.2 + seed % 5 / 10)
        found, expected = mine_probabilities(position), brute_probabilities(position)
        assert found.exact
        assert found == pytest.approx(expected, abs=1e-12), position
        assert certain(found) == certain(expected), position


def test_refuses_exactly_the_positions_that_no_layout_fits():
    chance = random.Random(1)
    refused = 0
    for seed in range(300):
        position, _ = scattered(seed, 4, 3, 4, 0.5)
        numbers = [
            n if n == COVERED or chance.random() < 0.8 else chance.randrange(4)
            for n in position.numbers
        ]
        changed = Position(4, 3, chance.randint(2, 5), numbers)
        if every_layout(changed):
            assert mine_probabilities(changed) == pytest.approx(brute_probabilities(changed))
        else:
            refused += 1
            with pytest.raises(InputError, match="no layout"):
                mine_probabilities(changed)
    assert 50 < refused < 250


def test_equals_ms_toollib_on_expert_positions():
    compared = 0
    for seed in range(6):
        for position, _ in played(seed, 30, 16, 99, safest_cells):
            marks = [10 if number == COVERED else number for number in position.numbers]
            rows = [marks[start : start + 30] for start in range(0, 480, 30)]
            expected, _ = ms_toollib.cal_probability_onboard(rows, 99)
            found = mine_probabilities(position)
            assert max(abs(found[row, col] - expected[row][col]) for row, col in found) < 1e-9
            compared += 1
    assert compared > 150


def test_a_wrong_flag_changes_nothing():
    flagged = mine_probabilities(Position.parse("1F.\n...\n...", 2))
    assert flagged == mine_probabilities(Position.parse("1..\n...\n...", 2))
    assert flagged[1, 0] == flagged[0, 1] == pytest.approx(1 / 3)


@pytest.mark.parametrize("share", [0.002, 0.08])
def test_a_huge_board_is_exact_though_its_layouts_overflow_a_float(share):
    position, mines = scattered(1, 100, 100, 2000, share)
    found = mine_probabilities(position)
    assert found.exact
    assert sum(found.values()) == pytest.approx(2000, abs=1e-6)
    assert all((cell in mines) == chance for cell, chance in certain(found).items())
    for index, number in enumerate(position.numbers):
        if number != COVERED:
            near = around(divmod(index, 100), 100, 100)
            assert sum(found.get(cell, 0) for cell in near) == pytest.approx(number)


def test_a_huge_board_weighs_the_mine_total_rightly():
    # The 1s share two cells and have one and three more: 2 ways with one mine, 3 with two.
    rows = ["1.1" + "." * 97] + ["." * 100] * 99
    found = mine_probabilities(Position.parse("\n".join(rows), 2000))
    loose = 10_000 - 2 - 6
    two_to_one = 1999 / (loose - 1998)
    assert found[1, 0] == pytest.approx(3 * two_to_one / (2 + 3 * two_to_one), rel=1e-12)


def test_a_long_frontier_is_exact():
    _, mines = scattered(3, 100, 6, 130, 0)
    mines = {(row, col) for row, col in mines if row != 2}
    position = picture(100, 6, mines, {(2, col) for col in range(100)})
    found = mine_probabilities(position)
    assert found.exact
    assert sum(found.values()) == pytest.approx(len(mines))
    for col in range(100):
        near = around((2, col), 100, 6)
        assert sum(found.get(cell, 0) for cell in near) == pytest.approx(len(near & mines))


def test_an_uncountable_position_gets_a_labelled_estimate():
    chance = random.Random(2)
    lattice = {(row, col) for row, col in all_cells(40, 40) if row % 2 and col % 2}
    mines = set(chance.sample(sorted(set(all_cells(40, 40)) - lattice), 400))
    opened = set()
    open_cells(lattice, 40, 40, mines, opened)
    found = mine_probabilities(picture(40, 40, mines, opened), work=100_000)
    assert not found.exact
    assert sum(found.values()) == pytest.approx(400)
    assert all((cell in mines) == chance for cell, chance in certain(found).items())


def test_estimates_are_close_and_claim_only_true_certainties():
    errors = []
    for seed in range(8):
        position, _ = scattered(seed, 16, 16, 55, 0.25)
        exact, rough = mine_probabilities(position), mine_probabilities(position, work=300)
        assert exact.exact
        assert not rough.exact
        assert certain(rough).items() <= certain(exact).items()
        errors += [abs(rough[cell] - exact[cell]) for cell in exact]
    assert sum(errors) / len(errors) < 0.03


def test_an_estimate_refuses_a_total_that_plainly_cannot_fit():
    position, _ = scattered(0, 16, 16, 55, 0.25)
    with pytest.raises(InputError, match="no layout"):
        mine_probabilities(Position(16, 16, 20, position.numbers), work=0)


def test_the_budget_does_not_depend_on_what_was_counted_before():
    position, _ = scattered(77, 16, 16, 55, 0.25)
    before = mine_probabilities(position, work=2000)
    assert mine_probabilities(position).exact
    assert not before.exact
    assert mine_probabilities(position, work=2000) == before
