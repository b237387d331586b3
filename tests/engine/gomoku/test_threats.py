import pytest

from engine.gomoku.threats import DECISIVE, decisive_points, purpose, shape_at
from tests.engine.gomoku.positions import board_with, cell, cells, dense_position


@pytest.mark.parametrize(
    ("black", "white", "shape"),
    [
        ("d8 e8 f8 g8", "", "five"),
        ("e8 f8 g8", "", "open-four"),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", "double-four"),
        ("e8 f8 g8 h6 h7", "d8", "four-three"),
        ("f8 g8 h6 h7", "", "double-three"),
        ("e8 f8 g8", "d8", "four"),
        ("e8 g8", "", "three"),
        ("f8 g8", "e8", ""),
    ],
)
def test_shapes_have_their_names(black, white, shape):
    assert shape_at(board_with(black, white, "freestyle"), cell("h8"), "black") == shape


def test_a_foul_or_a_six_that_does_not_win_threatens_nothing():
    assert shape_at(board_with("f8 g8 h6 h7"), cell("h8"), "black") == ""
    assert shape_at(board_with("e8 f8 g8 i8 j8", rule="standard"), cell("h8"), "black") == ""


@pytest.mark.parametrize(
    ("black", "white", "expected"),
    [
        ("c8", "d8 e8 f8 g8", ("stops", "five")),
        ("h4 h5 h6 h7", "d8 e8 f8 g8", ("makes", "five")),
        ("c8 h5 h6 h7", "d8 e8 f8 g8", ("stops", "five")),
        ("a1", "e8 f8 g8", ("stops", "open-four")),
        ("h5 h6 h7 f6 g7", "h4 e8 f8 g8", ("makes", "four-three")),
        ("h6 h7", "a1", ("makes", "three")),
        ("a1", "a2", ("quiet", "")),
    ],
)
def test_the_purpose_of_a_move(black, white, expected):
    assert purpose(board_with(black, white, "freestyle"), cell("h8"), "black") == expected


def test_an_open_three_is_marked_at_both_ends():
    marks = decisive_points(board_with("", "f8 g8 h8"), "white")
    assert marks == dict.fromkeys(cells("e8 i8"), "open-four")


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_the_short_cut_misses_no_point(rule):
    for seed in range(15):
        board = board_with("", rule=rule)
        for stone in dense_position(seed)[0]:
            board[stone] = "black"
        shapes = {point: shape_at(board, point, "black") for point in board.cells("empty")}
        expected = {point: shape for point, shape in shapes.items() if shape in DECISIVE}
        assert decisive_points(board, "black") == expected
