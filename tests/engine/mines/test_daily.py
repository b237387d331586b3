import pytest

from engine.mines.daily import streak


def test_a_day_gives_its_own_board_on_both_interpreters(micropython):
    boards = micropython.same_result("""
from engine.mines.daily import daily_record, WIDTH, HEIGHT, MINES
from engine.mines.layout import lay_mines
result = []
for day in (20812, 20812, 20813):
    record = daily_record(day)
    mines = lay_mines(WIDTH, HEIGHT, MINES, record.start, int(record.seed), no_guess=True)
    result.append(sorted(mines))
""")
    assert boards[0] == boards[1] != boards[2]


@pytest.mark.parametrize(
    ("days_won", "length"), [((), 0), ((10,), 1), ((8, 9), 2), ((6, 8, 9, 10), 3), ((7, 8), 0)]
)
def test_a_streak_runs_up_to_today_or_yesterday(days_won, length):
    assert streak(days_won, today=10) == length
