import random

import ms_toollib

from engine.mines.figures import efficiency, game_figures, speed, three_bv
from engine.mines.game import CHORD, CLICK_CHORD, FLAG, OPEN, Game, new_record


def test_3bv_equals_ms_toollibs_on_random_boards():
    chance = random.Random(3)
    for _ in range(500):
        width, height = chance.randint(4, 30), chance.randint(4, 16)
        cells = [(row, col) for row in range(height) for col in range(width)]
        mines = set(chance.sample(cells, chance.randint(1, len(cells) // 3)))
        grid = [[-((row, col) in mines) for col in range(width)] for row in range(height)]
        expected = ms_toollib.Board(ms_toollib.cal_board_numbers(grid)).bbbv
        assert three_bv(width, height, mines) == expected


def test_clicks_are_counted_by_kind_and_a_loss_gives_the_part_solved():
    game = Game(new_record(5, 3, 2))
    game.lay([(0, 3), (2, 3)])
    clicks = [(OPEN, 0, 0), (OPEN, 0, 0), (FLAG, 0, 3), (CHORD, 1, 2), (CLICK_CHORD, 0, 2)]
    for kind, row, col in [*clicks, (OPEN, 2, 3)]:
        game.play(kind, (row, col), 0)
    assert game_figures(game) == {"bbbv": 5, "solved": 2, "left": 3, "right": 1, "chord": 2}


def test_a_game_that_took_no_time_has_no_speed():
    assert speed(1, 0) is None
    assert speed(30, 12_000) == 2.5
    assert (efficiency(0, 0), efficiency(30, 24)) == (0, 1.25)
