import ms_toollib
import pytest

from engine.errors import InputError
from engine.mines import no_guess
from engine.mines.board import MINE, count_numbers
from engine.mines.layout import lay_mines
from engine.mines.settings import check_no_guess, no_guess_limit
from tests.engine.mines.oracles import all_cells, around, solvable


def check(width, height, count, first, seed):
    mines = lay_mines(width, height, count, first, seed, no_guess=True)
    assert len(mines) == count
    assert mines <= set(all_cells(width, height)) - {first} - around(first, width, height)
    assert solvable(width, height, mines, first), (width, height, count, first, seed)
    return mines


def test_the_checker_rejects_boards_that_need_a_guess():
    assert not solvable(2, 4, {(3, 0)}, (0, 0))
    ordinary = [lay_mines(30, 16, 99, (3, 3), seed) for seed in range(10)]
    assert sum(solvable(30, 16, mines, (3, 3)) for mines in ordinary) < 5


@pytest.mark.parametrize(
    ("width", "height", "count", "boards"),
    [
        (9, 9, 10, 30),
        (16, 16, 40, 10),
        (30, 16, 99, 10),
        (30, 16, 170, 4),
        (9, 9, 35, 10),
        (6, 6, 10, 36),
        (30, 30, 240, 2),
        (9, 18, 72, 4),
        (100, 3, 135, 2),
        (100, 100, 2000, 1),
    ],
)
def test_logic_alone_solves_every_board(width, height, count, boards):
    cells = all_cells(width, height)
    for seed in range(boards):
        check(width, height, count, cells[seed * 37 % len(cells)], seed)


def test_small_boards_work_from_every_cell_up_to_their_limit():
    for width, height in [(2, 4), (9, 2), (2, 12), (3, 4), (5, 3), (4, 4), (5, 5)]:
        step = 2 if 2 in (width, height) else 1
        for count in range(step, no_guess_limit(width, height) + 1, step):
            for seed, first in enumerate(all_cells(width, height)):
                check(width, height, count, first, seed)


def test_ms_toollib_agrees():
    for seed in range(30):
        numbers = count_numbers(30, 16, lay_mines(30, 16, 99, (3, 3), seed, no_guess=True))
        marks = [-1 if number == MINE else number for number in numbers]
        assert ms_toollib.is_solvable([marks[at : at + 30] for at in range(0, 480, 30)], 3, 3)


@pytest.mark.parametrize(
    ("size", "code"),
    [
        ((9, 9, 37), "no-guess.too-dense"),
        ((30, 16, 217), "no-guess.too-dense"),
        ((100, 100, 3001), "no-guess.too-dense"),
        ((3, 3, 1), "no-guess.too-small"),
        ((2, 20, 5), "no-guess.odd"),
        ((9, 9, 0), "mines.range.mines"),
    ],
)
def test_what_cannot_be_dealt_is_refused(size, code):
    with pytest.raises(InputError) as before_the_click:
        check_no_guess(*size)
    with pytest.raises(InputError) as at_the_click:
        lay_mines(*size, (0, 0), 1, no_guess=True)
    assert before_the_click.value.code == at_the_click.value.code == code


def test_giving_up_is_an_error_and_never_a_guessing_board(monkeypatch):
    monkeypatch.setattr(no_guess, "_MAX_BACKTRACKS", 0)
    with pytest.raises(InputError, match="no board"):
        lay_mines(9, 9, 10, (4, 4), 1, no_guess=True)


def test_progress_rises_in_many_slices():
    progress = list(no_guess.generate(50, 50, 700, (0, 0), 1))
    assert len(progress) > 20
    assert progress == sorted(progress)
    assert 0.8 < progress[-1] < 1


def test_seeds_keep_their_boards_on_both_interpreters(micropython):
    """The daily board and seeded links rest on these."""
    checksums = micropython.same_result("""
from engine.mines.layout import lay_mines
result = []
for size in (9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 170), (9, 9, 35), (2, 20, 8):
    for no_guess in False, True:
        mines = lay_mines(size[0], size[1], size[2], (3, 1), 20261225, no_guess)
        result.append(sum([(row * 100 + col) ** 2 for row, col in mines]))
""")
    assert checksums == [
        2308205,
        2308205,
        35186818,
        35186818,
        77176448,
        80094953,
        142272179,
        142866307,
        7515552,
        8839212,
        12942605,
        24614004,
    ]
