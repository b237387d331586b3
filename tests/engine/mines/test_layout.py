from collections import Counter

import pytest

from engine.errors import InputError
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
