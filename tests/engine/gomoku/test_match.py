import pytest

from engine.gomoku.game import PLAY, new_record
from engine.gomoku.match import GomokuMatch
from engine.record import START
from tests.engine.gomoku.positions import cells

BLACK_WINS = "h8a1i8a2j8a3k8a4l8"


def match_of(moves, **settings):
    return GomokuMatch(new_record(settings, cells(moves)))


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
    match = match_of(moves, **settings)
    match.undo()
    assert len(match.game.state.stones) == stones_left
    match.redo()
    assert match.game.state.stones == cells(moves)


def test_the_computers_opening_move_cannot_be_undone():
    match = match_of("h8", opponent=1, colour="white")
    assert match.undo_target() is None
    assert not match.is_under_way


def test_undo_takes_back_a_resignation_made_while_the_computer_thought():
    match = match_of("h8", opponent=1)
    match.game.declare("black-resigns")
    assert match.undo_target() == 0
    match.game.seek(0)
    assert match.undo_target() == START


@pytest.mark.parametrize(
    ("settings", "details", "why"),
    [
        ({}, {}, ""),
        ({}, {"helped": True}, "helped"),
        ({}, {"preset": True}, "preset"),
        ({"opponent": 5}, {}, ""),
        ({"opponent": 5}, {"helped": True}, "helped"),
        ({"opponent": 5}, {"stand_in": True}, "stand-in"),
        ({"opponent": 5, "colour": "white"}, {}, "lost"),
    ],
)
def test_which_wins_are_ranked(settings, details, why):
    match = match_of(BLACK_WINS, **settings)
    vars(match.record).update(details)
    assert match.why_unranked() == why
    assert match.result(date=1).ranked == (not why)


def test_only_a_five_from_the_empty_board_is_ranked():
    resigned = match_of("h8")
    resigned.game.declare("white-resigns")
    assert resigned.why_unranked() == "not-five"
    record = new_record({}, cells("l8"))
    record.layout["black"] = cells("h8i8j8k8")
    assert GomokuMatch(record).why_unranked() == "preset"


def test_a_result_has_the_colour_that_swap2_gave_the_player():
    match = match_of("h8a1i8", opponent=2, opening="swap2", size=15, rule="standard")
    match.game.declare("take-black")
    match.game.declare("black-resigns")
    result = match.result(date=1)
    assert (result.category, result.outcome) == ("15/standard/2", "white-won")
    assert (result.details["human"], result.details["moves"]) == ("white", 3)


@pytest.mark.parametrize("ending", ["draw", "black-resigns"])
def test_nobody_can_concede_before_swap2_has_settled_the_colours(ending):
    match = match_of("h8a1", opening="swap2")
    assert not match.apply((ending, None), 0)
    assert match.apply((PLAY, (3, 3)), 0)
    assert not match.apply((ending, None), 0)
    assert match.apply(("take-white", None), 0)
    assert match.apply((ending, None), 0)


@pytest.mark.parametrize(("redone", "why"), [(0, ""), (7, "preset")])
def test_a_links_game_ranks_only_if_every_stone_is_played_again(redone, why):
    moves = cells("a1a2b1b2c1c2d1d2e1")
    record = new_record({}, moves[:8])
    record.preset = True
    match = GomokuMatch(record)
    match.game.seek(START)
    match.apply(("play", moves[0]), 0)
    for _ in range(redone):
        match.redo()
    for cell in moves[1 + redone :]:
        match.apply(("play", cell), 0)
    assert (match.is_over, match.why_unranked()) == (True, why)
