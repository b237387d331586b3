"""The daily board's one try, and the board that the player goes back to."""

import pytest

from engine.mines.game import new_record
from tests.ui.fake_browser import DAY_MS, FIRST_DAY
from tests.ui.players import MINES, begin, line, win
from ui.game import dailies
from ui.mines import daily, starts


def open_daily(tab, moves=0):
    session = tab.play("mines")
    daily.open_today(session)
    for _ in range(moves):
        MINES.move(session)
    return session


def test_the_same_try_goes_on_after_any_number_of_other_games(fake, tab):
    first = open_daily(tab, moves=1).record
    for _ in range(25):
        begin(tab, MINES)
        fake.wait()
    tab = tab.reload()
    session = open_daily(tab)
    assert (session.record.id, line(session.record)) == (first.id, line(first))
    assert daily.can_count(tab.store, session.record)
    win(session, MINES)
    assert dailies.streak(tab.store) == 1


@pytest.mark.parametrize("moves", [0, 1])
def test_the_board_on_show_is_left_as_it_is(tab, moves):
    session = open_daily(tab, moves)
    record = session.record
    assert not daily.open_today(session)
    assert session.record is record


def test_an_untouched_board_gives_way_to_the_next_days(fake, tab):
    win(open_daily(tab), MINES)
    session = open_daily(tab)
    fake.wait(DAY_MS)
    assert daily.open_today(session)
    assert session.record.day == FIRST_DAY + 1
    win(session, MINES)
    assert dailies.streak(tab.store) == 2


def test_a_try_that_runs_past_midnight_counts_for_its_own_day(fake, tab):
    session = open_daily(tab, moves=1)
    fake.wait(DAY_MS)
    win(session, MINES)
    assert tab.store.progress("daily") == {str(FIRST_DAY): "won"}
    win(open_daily(tab), MINES)
    assert dailies.streak(tab.store) == 2


@pytest.mark.parametrize("is_duplicate", [False, True])
def test_a_second_tab_goes_on_with_the_try_that_the_first_began(fake, tab, is_duplicate):
    first = open_daily(tab)
    fake.wait()
    second = open_daily(fake.new_tab(dict(tab.session_storage) if is_duplicate else {}))
    MINES.move(first)
    fake.wait()
    assert daily.open_today(second)
    assert (second.record.id, line(second.record)) == (first.record.id, line(first.record))
    win(second, MINES)
    assert dailies.streak(tab.store) == 1


def test_help_in_another_tab_spoils_the_try(fake, tab):
    session = open_daily(tab, moves=1)
    fake.wait()
    open_daily(fake.new_tab()).note_help()
    win(session, MINES)
    assert dailies.streak(tab.store) == 0


@pytest.mark.parametrize("is_first_won", [False, True])
def test_a_second_try_changes_nothing(tab, is_first_won):
    session = open_daily(tab, moves=1)
    for is_won in (is_first_won, not is_first_won):
        win(session, MINES) if is_won else MINES.lose(session)
        open_daily(tab, moves=1)
        assert not daily.can_count(tab.store, session.record)
        assert dailies.streak(tab.store) == is_first_won


@pytest.mark.parametrize("is_retried", [False, True])
@pytest.mark.parametrize("no_guess", [False, True])
def test_after_the_daily_board_comes_the_players_own(tab, no_guess, is_retried):
    session = tab.play("mines")
    session.start(starts.fresh((10, 10, 15), no_guess))
    starts.remember_board(session.match, tab.store.settings)
    open_daily(tab, moves=1)
    if is_retried:
        session.start(starts.retry(session.match))
    starts.remember_board(session.match, tab.store.settings)
    session = tab.reload().play("mines")
    assert starts.own_board(session.match, session.store.settings) == ((10, 10, 15), no_guess)
    session.start(session.kind.next_record(session.match, session.store))
    assert (session.match.size, session.match.no_guess) == ((10, 10, 15), no_guess)


def marks(tab, series=dailies.BOARD):
    return dailies.marks(tab.store, series, FIRST_DAY, 3)


def test_a_past_day_is_marked_and_mends_no_streak(fake, tab):
    win(open_daily(tab), MINES)
    fake.wait(2 * DAY_MS)
    session = open_daily(tab)
    win(session, MINES)
    assert daily.open_day(session, FIRST_DAY + 1)
    session = tab.reload().play("mines")
    assert not daily.open_day(session, FIRST_DAY + 1)
    win(session, MINES)
    assert (marks(session), dailies.streak(session.store)) == (["won", "late", "won"], 1)
    assert daily.open_day(session, FIRST_DAY + 1)
    assert not session.is_begun


@pytest.mark.parametrize(("days_open", "counts"), [(0, True), (1, True), (2, False)])
def test_a_puzzle_counts_until_the_day_after_it_was_opened(fake, tab, days_open, counts):
    dailies.note_begun(tab.store, dailies.PUZZLE, FIRST_DAY, "abc")
    dailies.note_begun(tab.store, dailies.PUZZLE, FIRST_DAY - 1, "def")
    fake.wait(days_open * DAY_MS)
    store = tab.reload().store
    assert dailies.can_count(store, dailies.PUZZLE, FIRST_DAY, "abc") == counts
    assert not dailies.can_count(store, dailies.PUZZLE, FIRST_DAY - 1, "def")


def test_a_try_that_is_finished_days_later_mends_none_either(fake, tab):
    first = open_daily(tab, moves=1).record.id
    assert marks(tab) == ["begun", "open", "open"]
    fake.wait(2 * DAY_MS)
    session = open_daily(tab)
    daily.open_day(session, FIRST_DAY)
    assert session.record.id == first
    win(session, MINES)
    assert marks(tab) == ["late", "open", "open"]


def test_the_puzzle_saves_a_day_whose_board_was_lost(fake, tab):
    tab.store.add_progress("daily", str(FIRST_DAY - 1), "won")  # as the first release wrote it
    MINES.lose(open_daily(tab, moves=1))
    assert (marks(tab)[0], dailies.streak(tab.store)) == ("missed", 1)
    dailies.note_won(tab.store, dailies.PUZZLE, FIRST_DAY, counts=True)
    fake.wait(DAY_MS)
    assert dailies.streak(tab.store) == 2
    fake.wait(DAY_MS)
    assert dailies.streak(tab.store) == 0


@pytest.mark.parametrize(("moves", "size"), [(0, (10, 10, 20)), (1, (16, 16, 45))])
def test_the_first_releases_larger_board_is_kept_only_once_begun(tab, moves, size):
    session, record = tab.play("mines"), new_record(16, 16, 45, no_guess=True)
    record.origin, record.day = "daily", FIRST_DAY
    session.start(record)
    for _ in range(moves):
        MINES.move(session)
    assert open_daily(tab).match.size == size


def test_the_last_custom_size_outlasts_other_boards(tab):
    session = tab.play("mines")
    for size in ((12, 7, 11), (9, 9, 10)):
        session.start(starts.fresh(size, False))
        starts.remember_board(session.match, tab.store.settings)
    session = tab.reload().play("mines")
    assert starts.last_custom_size(session.match, session.store.settings) == (12, 7, 11)
