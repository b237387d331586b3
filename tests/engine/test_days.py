import datetime

import pytest

from engine.days import date_of, day_of, read_day, streak, weekday, write_day
from engine.errors import InputError

EPOCH = datetime.date(1970, 1, 1)
TODAY = (datetime.date(2026, 12, 29) - EPOCH).days


def test_every_day_to_2101_agrees_with_datetime():
    for day in range((datetime.date(2101, 4, 1) - EPOCH).days):
        date = EPOCH + datetime.timedelta(day)
        assert date_of(day) == (date.year, date.month, date.day)
        assert (day_of(*date_of(day)), weekday(day)) == (day, date.weekday())


def test_months_run_over_into_other_years_on_both_interpreters(micropython):
    assert micropython.same_result("""
from engine.days import day_of, write_day
result = [write_day(day_of(2027, month, 0)) for month in (0, 1, 3, 15)]
""") == ["2026-11-30", "2026-12-31", "2027-02-28", "2028-02-29"]


@pytest.mark.parametrize(("text", "age"), [("today", 0), ("2026-12-29", 0), ("2026-11-30", 29)])
def test_a_links_day_is_read(text, age):
    assert read_day(text, TODAY) == TODAY - age
    assert read_day(write_day(TODAY - age), TODAY) == TODAY - age


@pytest.mark.parametrize(
    "text", ["", "2026-2-3", "2026-02-30", "2026-13-01", "1999-12-31", "２０２６-01-01", "9" * 9999]
)
def test_what_is_no_day_is_refused(text):
    with pytest.raises(InputError, match="written as"):
        read_day(text, TODAY)


def test_tomorrow_is_refused():
    with pytest.raises(InputError, match="yet to come"):
        read_day("2026-12-30", TODAY)


@pytest.mark.parametrize(
    ("days_won", "length"), [((), 0), ((10,), 1), ((8, 9), 2), ((6, 8, 9, 10), 3), ((7, 8), 0)]
)
def test_a_streak_runs_up_to_today_or_yesterday(days_won, length):
    assert streak(days_won, today=10) == length
