from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.mines.board import MINE, count_numbers
from engine.mines.layout import lay_mines
from tests.engine.mines.oracles import all_cells, around


@pytest.mark.parametrize("first", [(2, 2), (0, 0), (4, 2)])
def test_the_first_click_is_safe_and_opens_an_area_where_the_count_allows(first):
    near = around(first, 5, 5)
    for count in range(1, 25):
        mines = lay_mines(5, 5, count, first, seed=count)
        assert len(mines) == count
        assert mines <= set(all_cells(5, 5)) - {first}
        assert mines.isdisjoint(near) == (count <= 24 - len(near))


def test_a_merely_safe_click_leaves_every_other_cell_equally_likely():
    boards = [lay_mines(4, 3, 3, (0, 0), seed, opening=False) for seed in range(2200)]
    counts = Counter(cell for mines in boards for cell in mines)
    assert set(counts) == set(all_cells(4, 3)) - {(0, 0)}
    assert all(520 < count < 680 for count in counts.values())


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((1, 9, 3, (0, 0)), "mines.range.width"),
        ((9, 9, 81, (0, 0)), "mines.range.mines"),
        ((9, 5, 10, (5, 0)), "layout.first-outside"),
        ((9, 5, 10, (0, -1)), "layout.first-outside"),
    ],
)
def test_bad_arguments_are_named(arguments, code):
    with pytest.raises(InputError) as error:
        lay_mines(*arguments, seed=1)
    assert error.value.code == code


def test_full_boards_keep_their_seeds_and_numbers_on_both_interpreters(micropython):
    checksums = micropython.same_result("""
        from engine.mines.game import Game, new_record
        from engine.mines.layout import mined_cells
        result = []
        for count in 5000, 9990, 9991, 9998, 9999:
            mines = mined_cells(100, 100, count, (3, 3), 7, True)
            game = Game(new_record(100, 100, count))
            game.lay(mines)
            result.append(sum([(row * 100 + col) ** 2 for row, col in mines]))
            result.append(sum([at * game.numbers[at] for at in range(10000)]))
    """)
    assert checksums == [
        166585598897,
        323042153,
        333249167352,
        449934384,
        333282448713,
        449940153,
        333263333747,
        449950235,
        333283243191,
        449954697,
    ]


@given(st.integers(1, 6), st.integers(1, 6), st.randoms())
def test_numbers_count_the_neighbours_and_never_wrap_round(width, height, rng):
    cells = all_cells(width, height)
    mines = set(rng.sample(cells, rng.randint(0, len(cells))))
    near = [len(mines.intersection(around(cell, width, height))) for cell in cells]
    expected = [MINE if cell in mines else count for cell, count in zip(cells, near)]
    assert list(count_numbers(width, height, mines)) == expected
