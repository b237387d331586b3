from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.mines.layout import lay_mines
from engine.mines.links import board_query, read_query

BEGINNER = (9, 9, 10)


def read(query):
    return read_query(dict(parse_qsl(query, keep_blank_values=True)), BEGINNER)


def test_a_shared_link_keeps_giving_the_same_board():
    query = "width=4&height=3&board=g88&start=2-0&noguess=1"
    mines = [(0, 0), (1, 2), (2, 3)]
    record = read(query)
    assert record.layout == {"mines": mines}
    assert record.settings == {"width": 4, "height": 3, "mines": 3, "no_guess": True}
    assert (record.origin, record.start) == ("link", (2, 0))
    assert board_query(4, 3, mines, (2, 0), no_guess=True) == query


@given(st.integers(2, 40), st.integers(2, 40), st.floats(0, 1), st.integers(0, 99))
def test_any_board_reads_back_from_its_link(width, height, density, seed):
    mines = lay_mines(width, height, 1 + int(density * (width * height - 2)), (1, 1), seed)
    assert set(read(board_query(width, height, mines, (1, 1))).layout["mines"]) == mines


def test_only_a_seed_or_a_layout_makes_a_board_known():
    assert read("width=30&height=16&mines=99").to_data()["details"] == {"origin": "random"}
    assert read("seed=7").to_data()["details"] == {"origin": "seed", "seed": "7"}


def test_numbers_may_be_typed_with_spaces_and_full_width_digits():
    assert read("width= 12 &height=１６").settings["height"] == 16


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("width=1", "width .* 2 to 100"),
        ("width=9.5", "width .* 2 to 100"),
        ("height=101", "height .* 2 to 100"),
        ("height=", "height .* 2 to 100"),
        ("mines=0", "mines .* 1 to 80"),
        ("mines=-3", "mines .* 1 to 80"),
        ("width=2&height=2&mines=4", "mines .* 1 to 3"),
        ("mines=" + "9" * 9999, "mines .* 1 to 80"),
        ("seed=abc", "seed .* 0 to"),
        ("noguess=maybe", "noguess .* 0 or 1"),
        ("width=4&height=3&board=g8", "board must be 3 characters"),
        ("width=4&height=3&board=g8z", "board must be 3 characters"),
        ("width=4&height=3&board=g81", "board must be 3 characters"),
        ("width=4&height=3&board=000", "board must be 3 characters"),
        ("width=4&height=3&board=g88&mines=2", "board must be 3 characters"),
        ("width=4&height=3&board=g88&start=0-0", "start .* 0-0 to 2-3"),
        ("width=4&height=3&board=g88&start=3-0", "start .* 0-0 to 2-3"),
        ("width=4&height=3&board=g88&start=²-0", "start .* 0-0 to 2-3"),
    ],
    ids=lambda text: text[:45],
)
def test_a_wrong_link_names_the_field_and_its_range(query, message):
    with pytest.raises(InputError, match=message):
        read(query)
