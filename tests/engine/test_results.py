import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.gomoku.results import SCHEMA as GOMOKU
from engine.mines.results import SCHEMA as MINES
from engine.results import Result, ResultSchema, in_order
from engine.standing import Standing
from engine.steps import finish
from engine.summary import Summary
from tests.engine.list_table import ListTable


def mines(identity="a", outcome="won", time=5000, date=1, ranked=True, **details):
    return Result(MINES, identity, "9x9/10", outcome, time, date, ranked, details).to_row()


def gomoku(identity, outcome="black-won", time=5000, date=1, ranked=True, **details):
    return Result(GOMOKU, identity, "15/renju/3", outcome, time, date, ranked, details).to_row()


def standing_of(schema, rows, batch=2):
    standing = Standing(schema)
    for start in range(0, len(rows), batch):
        standing.add(rows[start : start + batch])
    return standing


def summary_of(schema, rows):
    summary = Summary(ListTable(schema, rows))
    finish(summary.measure())
    return summary


def test_rows_keep_their_promised_order():
    figures = {"bbbv": 20, "solved": 19, "left": 7, "right": 8, "chord": 9}
    row = mines("x", "lost", 1234, 99, False, paused=True, origin="link", name="小明", **figures)
    assert row == ["x", "9x9/10", "lost", 1234, 99, 0, 0, 20, 19, 7, 8, 9, 1, 0, "link", "小明"]
    assert Result.from_row(MINES, row).details["paused"] is True
    assert Result.from_row(MINES, row).to_row() == row
    row = gomoku("y", practice=True, moves=9, reason="five", human="black", black="A", white="B")
    assert row[6:] == [1, 9, "five", "black", "A", "B"]


def test_the_plain_schema_ranks_wins_by_time():
    schema = ResultSchema("toy")
    games = [("a", "won", 900), ("b", "lost", 100), ("c", "won", 500)]
    rows = [Result(schema, name, "", *game, 1, True, {}).to_row() for name, *game in games]
    assert rows[0] == ["a", "", "won", 900, 1, 1, 0]
    assert schema.well_formed([*rows, mines()]) == rows
    assert [result.id for result in standing_of(schema, rows).ranking] == ["c", "a"]
    assert summary_of(schema, rows).best_and_median("time") == (500, 700)


def test_a_detail_that_would_be_dropped_is_refused():
    with pytest.raises(ValueError, match="no detail called moves"):
        mines(moves=3)


@pytest.mark.parametrize(
    ("place", "value"),
    [(0, 1), (2, "draw"), (3, -1), (3, 1.5), (4, 10**16), (7, 10**400), (7, -1), (15, None)],
)
def test_rows_of_the_wrong_shape_are_left_out(place, value):
    wrong = mines()
    wrong[place] = value
    assert MINES.well_formed([wrong, mines("b"), None, {}, mines()[:-1]]) == [mines("b")]


def test_order_is_by_date_then_id_and_an_id_counts_once():
    rows = [mines("c", date=2), mines("b", date=2), mines("d"), mines("c", "lost", date=0)]
    assert in_order(rows) == [rows[2], rows[1], rows[0]]


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 12)), max_size=60))
def test_any_arrival_is_put_in_order(games):
    rows = [mines(str(number), date=date, time=at) for at, (number, date) in enumerate(games)]
    firsts = {row[0]: row for row in reversed(rows)}.values()
    assert in_order(rows) == sorted(firsts, key=lambda row: (row[4], row[0]))


def test_streaks():
    outcomes = ["won", "won", "won", "lost", "won"]
    rows = [mines(str(at), outcome) for at, outcome in enumerate(outcomes)]
    for counted in (standing_of(MINES, rows), summary_of(MINES, rows)):
        assert (counted.played, counted.won, counted.streak, counted.best_streak) == (5, 4, 1, 3)


@pytest.mark.parametrize(("outcome", "streak"), [("won", 2), ("lost", 1)])
def test_a_practice_game_can_end_a_streak_but_not_lengthen_it(outcome, streak):
    rows = [mines("a"), mines("b", outcome, ranked=False, practice=True), mines("c")]
    for counted in (standing_of(MINES, rows), summary_of(MINES, rows)):
        assert (counted.streak, counted.best_streak) == (streak, streak)


def test_neither_a_quick_loss_nor_an_unranked_win_ranks():
    rows = [mines("a", "lost", 300), mines("b", time=400, ranked=False), mines("c", time=9000)]
    standing = standing_of(MINES, rows)
    assert [standing.rank_of(identity) for identity in "abc"] == [0, 0, 1]


def test_the_computers_win_is_the_players_loss():
    rows = [
        gomoku("a", "white-won", human="black"),
        gomoku("b", "white-won", human="white"),
        gomoku("c", "draw"),
        gomoku("d", "white-won"),
    ]
    assert [result.id for result in standing_of(GOMOKU, rows).ranking] == ["b", "d"]


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 3), max_size=60), st.randoms())
def test_rankings_are_the_best_few_in_whatever_order_they_came(games, rng):
    batch = rng.choice([1, 7, 60])
    keys = [(moves, time, date, f"{at:02d}") for at, (moves, time, date) in enumerate(games)]
    rng.shuffle(keys)
    stones = [gomoku(key[3], time=key[1], date=key[2], moves=key[0]) for key in keys]
    expected = [key[3] for key in sorted(keys)[:8]]
    assert [result.id for result in standing_of(GOMOKU, stones, batch).ranking] == expected
    boards = [mines(key[3], time=key[1], date=key[2]) for key in keys]
    expected = [key[2] for key in sorted(key[1:] for key in keys)[:10]]
    assert [result.id for result in standing_of(MINES, boards, batch).ranking] == expected


@pytest.mark.parametrize("data", [None, [], [1, 1, 1, 1, [["a"]]], [1, 1, "1", 1, []]])
def test_a_damaged_standing_is_not_believed(data):
    assert Standing.from_data(MINES, data) is None


@given(st.lists(st.integers(0, 10**6), min_size=1, max_size=40))
def test_best_and_median_times_leave_out_losses_and_practice(times):
    rows = [mines(str(at), time=time) for at, time in enumerate(times)]
    rows += [mines("l", "lost", 0), mines("p", time=0, practice=True), mines("u", ranked=False)]
    summary = summary_of(MINES, rows)
    assert summary.best_and_median("time") == (min(times), statistics.median(times))
    assert summary.played == len(times) + 3


def test_speed_and_efficiency():
    row = mines(time=8000, bbbv=20, solved=20, left=10, right=4, chord=2)
    assert (MINES.measure("speed", row), MINES.measure("efficiency", row)) == (2.5, 1.25)


def test_a_win_in_no_time_has_no_speed():
    summary = summary_of(MINES, [mines(time=0, bbbv=1, solved=1, left=1)])
    assert summary.best_and_median("speed") == (None, None)
    assert summary.best_and_median("time") == (0, 0)
    assert finish(summary.progress("speed", 10)) == (1, [])


def test_progress_is_grouped_back_from_the_newest_game():
    rows = [mines(str(date), time=date * 10, date=date) for date in range(1, 8)]
    assert finish(summary_of(MINES, rows).progress("time", 3)) == (3, [(1, 10), (4, 30), (7, 60)])
    rows[3] = mines("4", "lost", date=4)
    assert finish(summary_of(MINES, rows).progress("win-rate", 60)) == (5, [(2, 1.0), (7, 0.8)])


def test_micropython_agrees(micropython):
    played, ranking = micropython.same_result("""
        from engine.mines.results import SCHEMA as MINES
        from engine.results import Result, in_order
        from engine.standing import Standing

        rows = [
            Result(MINES, "g%d" % n, "9x9/10", "won" if n % 3 else "lost", 1000 * (n * 7 % 5),
                   1800000000000 + n * 11 % 20, True, {"solved": n, "left": 8}).to_row()
            for n in range(60)
        ]
        wrong = [rows[0][:at] + [value] + rows[0][at + 1 :]
                 for at in (0, 3, 4, 15) for value in (None, 1.5, -1, [], {})]
        standing = Standing(MINES)
        standing.add(in_order(MINES.well_formed(wrong + rows * 200)))
        result = [standing.played, standing.ranked_rows]
    """)
    assert (played, len(ranking)) == (60, 10)
