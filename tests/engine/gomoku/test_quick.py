import pytest

from engine.gomoku.game import Game, new_record
from engine.gomoku.quick import quick_choice, quick_move
from engine.rng import Random
from tests.engine.gomoku.positions import board_with, cells, drawn_game, game_after


@pytest.mark.parametrize(
    ("moves", "answers"),
    [
        pytest.param("", "h8", id="opens in the centre"),
        pytest.param("h8g8i8a1j8a2k8a3o15a4", "l8", id="wins before it blocks"),
        pytest.param("h8g8i8a1j8a3k8", "l8", id="blocks a four"),
        pytest.param("h8a1i8a3j8", "g8 k8", id="blocks an open three"),
        pytest.param("h8b2i8b3j8b4", "g8 k8", id="makes its open four first"),
    ],
)
def test_it_sees_one_move_ahead(moves, answers):
    assert quick_move(game_after(moves).state, Random(1)) in cells(answers)


def test_it_plays_on_when_its_only_block_is_forbidden():
    game = game_after("h8g6f6g5f7g4h7g3g2a1", rule="renju")
    move = quick_move(game.state, Random(1))
    assert move is not None
    assert game.play(move)


def test_it_fills_a_dead_board():
    game = Game(new_record({"size": 9}, drawn_game(9)[:-2]))
    while not game.state.is_over:
        assert game.play(quick_move(game.state, Random(1)))
    assert game.state.status == "draw"


def test_it_takes_the_better_side_in_swap2():
    assert quick_choice(board_with("h8 h9", "a1")) == "take-black"
    assert quick_choice(board_with("a1 o15", "h8")) == "take-white"


def test_micropython_plays_the_same_game(micropython):
    status, stones = micropython.same_result(
        "from engine.gomoku.game import Game, new_record\n"
        "from engine.gomoku.quick import quick_move\n"
        "from engine.rng import Random\n"
        "game, random = Game(new_record({'rule': 'renju'})), Random(1)\n"
        "while not game.state.is_over:\n"
        "    assert game.play(quick_move(game.state, random))\n"
        "result = [game.state.status, game.state.stones]"
    )
    assert status != "playing"
    assert len(stones) > 9
