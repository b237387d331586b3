"""What a browser keeps of the challenges that it is sent."""

import pytest

from engine.mines.challenge import read_challenge, write_challenge
from engine.mines.daily import daily_record
from engine.mines.game import OPEN
from engine.mines.layout import lay_mines
from tests.ui.fake_browser import Browser
from tests.ui.players import MINES, begin, totals, under_way, win
from ui.game import dailies
from ui.mines import daily
from ui.mines.challenge import stored_runs


def as_sent(session):
    return read_challenge(write_challenge(stored_runs.as_challenge(session.store, session.record)))


def race(session, challenge):
    stored_runs.race(session, challenge, challenge.runs[-1])


def clear(session):
    game, mines = session.match.game, session.record.layout["mines"]
    cells = [divmod(at, game.width) for at in range(len(game.states))]
    for cell in [session.record.start, *cells]:
        if cell not in mines:
            session.apply((OPEN, cell))


def play_daily(tab):
    session = tab.play("mines")
    daily.open_today(session)
    record = daily_record(tab.store.local.clock.day())
    mines = lay_mines(*session.match.size, first=record.start, seed=1)
    session.edit(lambda match: match.deal(sorted(mines), record.start))
    return session


@pytest.fixture
def senders_tab():
    browser = Browser()
    browser.seed = 99
    yield browser.new_tab()
    browser.tabs[0].close()


@pytest.fixture
def challenge(senders_tab):
    session = begin(senders_tab, MINES)
    win(session, MINES)
    assert stored_runs.has_played(session.store, as_sent(session))
    return as_sent(session)


@pytest.fixture
def daily_challenge(senders_tab):
    session = play_daily(senders_tab)
    clear(session)
    return as_sent(session)


def test_one_that_is_not_begun_is_kept_and_opened_again_as_the_same_game(fake, tab, challenge):
    session = tab.play("mines")
    race(session, challenge)
    identity = session.record.id
    for _ in range(25):
        begin(tab, MINES)
        fake.wait()
    assert identity in [record.id for record in under_way(fake, "mines")]
    race(session, challenge)
    assert session.record.id == identity


def test_it_sets_no_ranking_and_a_second_try_is_practice(tab, challenge):
    session = tab.play("mines")
    assert not stored_runs.has_played(tab.store, challenge)
    race(session, challenge)
    clear(session)
    first = session.record
    assert (first.helped, totals(tab, "mines")) == (False, (1, []))
    race(session, challenge)
    clear(session)
    assert [run.is_practice for run in as_sent(session).runs] == [False, True]
    assert tab.finish(stored_runs.own_run(tab.store, challenge, "")).id == first.id


def test_keeping_it_twice_makes_one_item(fake, tab, challenge):
    for _ in range(2):
        stored_runs.keep(tab.store, challenge, "Ann")
        fake.wait()
    heads, _ = tab.finish(tab.store.documents.heads("mines"))
    assert [(head["kind"], head["name"]) for head in heads] == [("challenge", "Ann")]


def test_a_daily_one_counts_for_the_streak(tab, daily_challenge):
    session = tab.play("mines")
    race(session, daily_challenge)
    clear(session)
    assert dailies.streak(tab.store) == 1


def test_a_daily_one_joins_the_try_under_way_and_is_compared_with_it(tab, daily_challenge):
    session = play_daily(tab)
    session.apply((OPEN, session.record.start))
    identity = session.record.id
    race(session, daily_challenge)
    assert (session.record.id, session.match.is_awaited) == (identity, True)
    clear(session)
    assert stored_runs.has_played(tab.store, daily_challenge)
    assert tab.finish(stored_runs.own_run(tab.store, daily_challenge, "")).id == identity


def test_racing_the_answer_to_ones_own_challenge_is_practice(senders_tab, tab, challenge):
    session = tab.play("mines")
    race(session, challenge)
    assert session.match.still_counts
    clear(session)
    answer, senders = as_sent(session), senders_tab.play("mines")
    stored_runs.race(senders, answer, answer.runs[1])
    assert senders.record.helped


def test_a_second_try_at_the_daily_board_is_sent_as_practice(tab):
    flags = []
    for _ in range(2):
        session = play_daily(tab)
        clear(session)
        flags.append(as_sent(session).runs[0].is_practice)
    assert flags == [False, True]


def test_two_friends_challenges_on_one_board_share_a_try(tab, daily_challenge):
    session, second = tab.play("mines"), read_challenge(write_challenge(daily_challenge))
    second.runs[0].id = "0" * 14
    race(session, daily_challenge)
    identity = session.record.id
    race(session, second)
    assert session.record.id == identity
