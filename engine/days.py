"""The calendar, since MicroPython has none. A *day* is a date as the number of days since 1970."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import InputError

if TYPE_CHECKING:
    from collections.abc import Container

FIRST_YEAR = 2000

_DAYS_TO_1970 = 719_469  # from the last day of February in the year 0
_THURSDAY = 3


def day_of(year: int, month: int, date: int) -> int:
    """A month past 12 or before 1 lies in another year."""
    # Years that start in March end with their leap day.
    year, month = divmod(year * 12 + month - 3, 12)
    leap_days = year // 4 - year // 100 + year // 400
    return year * 365 + leap_days + (153 * month + 2) // 5 + date - _DAYS_TO_1970


def date_of(day: int) -> tuple[int, int, int]:
    """The year, the month and the day of the month."""
    months = 1970 * 12 + day // 31
    while day_of(0, months + 2, 1) <= day:
        months += 1
    return months // 12, months % 12 + 1, day - day_of(0, months + 1, 1) + 1


def weekday(day: int) -> int:
    """From 0 for Monday."""
    return (day + _THURSDAY) % 7


def write_day(day: int) -> str:
    return "{}-{:02d}-{:02d}".format(*date_of(day))


def read_day(text: str, today: int) -> int:
    """A link's ``today`` or ``2026-12-31``. A day that has yet to come is refused."""
    if text == "today":
        return today
    parts = text.split("-")
    is_date = list(map(len, parts)) == [4, 2, 2] and all(c in "-0123456789" for c in text)
    day = day_of(*map(int, parts)) if is_date else 0
    if day < day_of(FIRST_YEAR, 1, 1) or write_day(day) != text:
        raise InputError("today.no-such-day", "a day is written as 2026-12-31", year=FIRST_YEAR)
    if day > today:
        raise InputError("today.not-yet", "that day has yet to come")
    return day


def streak(days_won: Container[int], today: int) -> int:
    """The run of days won that ends today or, while today may still be won, yesterday."""
    last = today if today in days_won else today - 1
    length = 0
    while last - length in days_won:
        length += 1
    return length
