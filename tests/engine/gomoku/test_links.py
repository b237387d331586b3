import pytest

from engine.errors import InputError
from engine.gomoku.game import Game, new_record
from engine.gomoku.links import read_link, write_link
from tests.engine.gomoku.positions import cells


def fields(query):
    return dict(pair.split("=") for pair in query.split("&"))


@pytest.mark.parametrize(
    "query",
    [
        "size=19&rule=freestyle&opponent=human&moves=h8i9",
        "size=15&rule=renju&opponent=8&colour=white&moves=h8passi9",
        "size=9&rule=standard&opponent=human&black=a9b8&white=i1&turn=white&moves=e5",
    ],
)
def test_a_link_reads_back_the_same(query):
    assert write_link(Game(read_link(fields(query)))) == query


def test_a1_is_the_bottom_left_and_no_letter_is_skipped():
    assert Game(read_link(fields("size=19&moves=a1i9s19"))).state.stones == [
        (18, 0),
        (10, 8),
        (0, 18),
    ]


def test_renju_has_its_own_default_size():
    assert read_link({"rule": "renju"}, default_size=19).settings["size"] == 15
    assert read_link({"rule": "standard"}, default_size=19).settings["size"] == 19


@pytest.mark.parametrize("steps", range(7))
@pytest.mark.parametrize("settings", [{}, {"opponent": 3}, {"opponent": 3, "colour": "white"}])
def test_a_link_made_during_swap2_goes_on_with_the_same_step(settings, steps):
    game = Game(new_record({"opening": "swap2", **settings}))
    for step in [*cells("h8i9j8"), "add-two", *cells("a1b2")][:steps]:
        assert game.declare(step) if step == "add-two" else game.play(step)
    again = Game(read_link(fields(write_link(game))))
    assert vars(again.state.opening) == vars(game.state.opening)
    assert (again.state.stones, again.computer_seat) == (game.state.stones, game.computer_seat)


def test_swap2_with_stones_is_a_free_game_unless_the_link_says_that_it_is_pending():
    assert read_link(fields("opening=swap2&moves=h8i9j8")).settings["opening"] == "free"
    with pytest.raises(InputError, match="move 6"):
        read_link(fields("opening=swap2&pending=1&moves=h8i9j8a1a2a3"))


def test_a_link_keeps_the_colours_that_swap2_gave():
    game = Game(new_record({"opening": "swap2", "opponent": 3}, cells("h8i9j8")))
    game.declare("take-black")
    assert write_link(game) == "size=15&rule=freestyle&opponent=3&colour=white&moves=h8i9j8"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("size=8", "size must be a whole number from 9 to 20"),
        ("size=big", "size must be a whole number from 9 to 20"),
        ("size=19&rule=renju", "size must be 15 for Renju"),
        ("rule=caro", "rule must be one of: freestyle, standard, renju"),
        ("opponent=9", "opponent must be human, link or a level from 1 to 8"),
        ("moves=h8h8", "moves: move 2: h8 is occupied"),
        ("moves=h8p1", "moves: move 2: p1 is off the 15x15 board"),
        ("moves=h8i", "moves: move 2: 'i' is not a point"),
        ("black=h8&white=h8", "white: move 1: h8 is occupied"),
        ("moves=h8a1i8a2j8a3k8a4l8a5", "moves: move 10 comes after the end of the game"),
    ],
)
def test_a_wrong_link_names_its_field(query, message):
    with pytest.raises(InputError) as error:
        read_link(fields(query))
    assert str(error.value) == message
