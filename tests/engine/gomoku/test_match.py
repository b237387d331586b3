import pytest

from engine.gomoku import match
from engine.gomoku.game import Game, new_record
from engine.record import START
from tests.engine.gomoku.positions import cells

BLACK_WINS = "h8a1i8a2j8a3k8a4l8"


def game_of(moves, **settings):
    return Game(new_record(settings, cells(moves)))


@pytest.mark.parametrize(
    ("moves", "settings", "stones_left"),
    [
        ("h8i9j10", {}, 2),
        ("h8i9j10g7", {"opponent": 3}, 2),
        ("h8i9j10", {"opponent": 3}, 2),
        ("h8i9j10", {"opponent": 3, "colour": "white"}, 1),
        (BLACK_WINS, {"opponent": 3, "colour": "white"}, 7),
    ],
)
def test_undo_goes_back_to_before_a_persons_last_move(moves, settings, stones_left):
    game = game_of(moves, **settings)
    game.seek(match.undo_target(game))
    assert len(game.state.stones) == stones_left
    match.redo_turn(game)
    assert game.state.stones == cells(moves)


def test_the_computers_opening_move_cannot_be_undone():
    game = game_of("h8", opponent=1, colour="white")
    assert match.undo_target(game) is None
    assert not match.is_under_way(game)


def test_undo_takes_back_a_resignation_made_while_the_computer_thought():
    game = game_of("h8", opponent=1)
    game.declare("black-resigns")
    assert match.undo_target(game) == 0
    game.seek(0)
    assert match.undo_target(game) == START


@pytest.mark.parametrize(
    ("settings", "notes", "why"),
    [
        ({}, {}, ""),
        ({}, {"helped": True}, ""),
        ({}, {"preset": True}, "preset"),
        ({"opponent": 5}, {}, ""),
        ({"opponent": 5}, {"helped": True}, "helped"),
        ({"opponent": 5}, {"stand_in": True}, "stand-in"),
        ({"opponent": 5, "colour": "white"}, {}, "lost"),
    ],
)
def test_which_wins_are_ranked(settings, notes, why):
    game = game_of(BLACK_WINS, **settings)
    game.record.notes.update(notes)
    assert match.why_unranked(game) == why
    assert match.result(game, date=1).ranked == (not why)


def test_only_a_five_from_the_empty_board_is_ranked():
    resigned = game_of("h8")
    resigned.declare("white-resigns")
    assert match.why_unranked(resigned) == "not-five"
    record = new_record({}, cells("l8"))
    record.layout["black"] = cells("h8i8j8k8")
    assert match.why_unranked(Game(record)) == "preset"


def test_a_result_has_the_colour_that_swap2_gave_the_player():
    game = game_of("h8a1i8", opponent=2, opening="swap2", size=15, rule="standard")
    game.declare("take-black")
    game.declare("black-resigns")
    result = match.result(game, date=1)
    assert (result.category, result.outcome) == ("15/standard/2", "white-won")
    assert (result.details["human"], result.details["moves"]) == ("white", 3)
