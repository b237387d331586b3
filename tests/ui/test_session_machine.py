"""Players in several tabs, held to three promises by a model that shares no code with the store.

Nothing is lost, each result is counted once, and no helped game is ranked.
Set MACHINE_RUNS for a longer search.
"""

import json
import os
import sys
from collections import Counter

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.ui.fake_browser import Browser
from tests.ui.players import GOMOKU, MINES, line, totals

RUNS = int(os.environ.get("MACHINE_RUNS", "170"))
MOST_TABS = 3
BOUND, LATEST = 20, 10  # of abandoned games, as the player is told
RETRY_MS = 2500
TABS = st.integers(0, MOST_TABS - 1)
DEEDS = st.sampled_from(
    ["play", "win", "help", "undo", "lose", "help and reload", "win and reload"]
)


def lines_in(moves):
    """Every line of a tree whose moves are (kind, cell, time, parent)."""
    found = []
    for kind, cell, _, parent in moves:
        found.append((found[parent] if parent >= 0 else ()) + ((kind, cell and tuple(cell)),))
    return set(found)


def lines_known(record):
    return lines_in([(move.kind, move.cell, 0, move.parent) for move in record.moves])


class Game:
    """What the player has a right to expect of one game."""

    def __init__(self):
        self.owed = set()  # lines played, and neither finished, deleted nor undone to nothing
        self.is_protected = False
        self.abandoned_at = None  # how many games had been abandoned before it
        self.is_helped = False
        self.helped_in = []  # tabs whose help has had no room to reach the others
        self.endings = []  # each with its tab, and whether it has earned a place in the ranking


class Players(RuleBasedStateMachine):
    player = None
    reached = None

    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.games = {}
        self.abandoned = 0
        self.last_tab = None
        self.is_unaware = False  # the tab that is moving knows of no help
        self.parsed = {}

    @initialize(moves=st.integers(0, 3))
    def first_visit(self, moves):
        self.enter(self.browser.new_tab())
        self.restart(0, "ranked")
        self.play(0, moves, 0)
        self.open_tab(False, False)

    # The model

    def game(self, record):
        return self.games.setdefault(record.id, Game())

    @property
    def is_full(self):
        return self.browser.quota is not None

    def session(self, tab):
        return tab.sessions[self.player.name]

    def at(self, number):
        """Turn to a tab. Nobody does that within a tenth of a second."""
        tab = self.browser.tabs[number % len(self.browser.tabs)]
        self.wait(1 if tab is self.last_tab else 100)
        self.last_tab = tab
        self.session(tab).set_visible(True)
        return tab, self.session(tab)

    def enter(self, tab, query=None):
        session = tab.play(self.player.name)
        if session.record.id not in self.games and session.record.helped:
            # A new tab copies an untouched board, and with it any help with the first move.
            assert any(game.is_helped or game.helped_in for game in self.games.values())
            self.game(session.record).is_helped = True
        session.on_change = lambda change: self.watch(tab, change)
        if query:
            self.replacing(session, lambda: session.open(query))
        self.last_tab = tab

    def watch(self, tab, change):
        """Note each move as the screen would draw it, be it the player's or the clock's."""
        session = self.session(tab)
        if change != "moves":
            return
        record, game = session.record, self.game(session.record)
        if session.match.is_over:
            game.owed -= lines_known(record)
            self.ended(tab, record, game)
        elif session.is_under_way and session.made[-1] is record.moves[-1]:
            game.owed.add(line(record))

    def ended(self, tab, record, game):
        if self.player is MINES:
            last = line(record)[-1][1]
            is_win = last not in record.layout["mines"] and record.origin == "random"
        else:
            is_win = line(record)[-1][0] == "black" and not record.preset
            self.reached["time-out"] += line(record)[-1][0].endswith("times-out")
        is_helped = game.is_helped or any(
            one.session_storage is tab.session_storage for one in game.helped_in
        )
        if is_win and game.helped_in and not is_helped:
            earned = {False, True}
        else:
            earned = {is_win and not is_helped}
        self.reached["helped win"] += is_win and is_helped and not game.endings
        self.reached["win helped elsewhere"] += is_win and is_helped and self.is_unaware
        self.reached["second ending"] += bool(game.endings)
        if game.endings and self.row_of(record.id) is not None and tab is not game.endings[0][0]:
            self.reached["ending in two tabs"] += 1
        if not any(ending[2] for ending in game.endings):
            game.endings.append([tab, earned, not self.is_full])

    def helped(self, tab, record):
        game = self.game(record)
        if self.is_full:
            game.helped_in.append(tab)
        else:
            game.is_helped = True

    def replacing(self, session, action):
        record, was_under_way = session.record, session.is_under_way
        action()
        game = self.game(record)
        if session.record is not record and was_under_way:
            if game.abandoned_at is None:
                game.abandoned_at = self.abandoned
            self.abandoned += 1

    def stored(self, start):
        for name, text in self.browser.stored.items():
            if name.startswith(start):
                if text not in self.parsed:
                    self.parsed[text] = json.loads(text)["data"]
                yield self.parsed[text]

    def rows(self):
        name = self.player.name
        paged = [row for page in self.stored(f"results:{name}:") for row in page]
        return paged + [data["row"] for data in self.stored(f"result:{name}:")]

    def row_of(self, identity):
        return next((row for row in self.rows() if row[0] == identity), None)

    def missing(self):
        """The owed lines that are in no slot and no tab, by game."""
        records = [data["record"] for data in self.stored("play:")]
        for tab in self.browser.tabs:
            local = tab.store.local
            held = [name for name in local.names("play:") if local.is_held(name)]
            records += [json.loads(local.read_text(name))["data"]["record"] for name in held]
            records.append(self.session(tab).record.to_data())
        missing = {identity: set(game.owed) for identity, game in self.games.items() if game.owed}
        for record in records:
            if missing.get(record["id"]):
                missing[record["id"]] -= lines_in([move[:4] for move in record["moves"]])
        return {identity: lost for identity, lost in missing.items() if lost}

    def leave(self, tab):
        """Close a tab. It takes with it only what there was no room for, and it has said so."""
        self.nothing_is_lost()
        tab.close()
        for identity, lost in self.missing().items():
            game = self.games[identity]
            if not self.may_be_evicted(game):
                assert self.is_full
                assert "storage.unsaved.game" in tab.told
                self.reached["moves lost with a message"] += 1
            game.owed -= lost
        for identity, game in self.games.items():
            if self.row_of(identity) is None and any(one[0] is tab for one in game.endings):
                assert self.is_full
                assert "storage.unsaved.result" in tab.told
                self.reached["result lost with a message"] += 1
                game.endings = [one for one in game.endings if one[0] is not tab]
            game.is_helped |= tab in game.helped_in and not self.is_full

    def may_be_evicted(self, game):
        if game.is_protected or game.abandoned_at is None:
            return False
        return self.abandoned > BOUND and self.abandoned - game.abandoned_at > LATEST

    # What players do

    @rule(number=TABS, count=st.integers(1, 3), choice=st.integers(0, 2))
    def play(self, number, count, choice):
        _, session = self.at(number)
        for _ in range(count):
            if not session.match.is_over:
                self.move(session, choice)

    def move(self, session, choice):
        before = session.record.id
        self.is_unaware = not session.record.helped
        self.player.move(session, choice)
        self.reached["new game by undo"] += session.record.id != before
        if self.player is GOMOKU and session.record.settings["opponent"] == "human":
            self.game(session.record).is_protected = True

    @rule(number=TABS, is_won=st.booleans())
    def finish(self, number, is_won):
        _, session = self.at(number)
        if not is_won and session.is_under_way:
            self.player.lose(session)
        while is_won and not session.match.is_over:
            self.move(session, 0)

    @rule(number=TABS, count=st.sampled_from([1, 99]), is_won=st.booleans())
    def lose_and_try_again(self, number, count, is_won):
        self.play(number, 1, 0)
        self.finish(number, False)
        self.undo(number, count)
        self.finish(number, True) if is_won else self.play(number, 1, 1)

    @rule(number=TABS, there=DEEDS, here=DEEDS, fills=st.booleans())
    def share_a_game(self, number, there, here, fills):
        """Take up this tab's game in the next one too, and go on with it in both."""
        self.play(number, 1, 0)
        slot = self.at(number)[1].slot
        _, other = self.at(number + 1)
        self.replacing(other, lambda: other.resume(slot))
        if fills:
            self.wait(100)
            self.fill_storage(0, "working")
        self.do(number + 1, there)
        self.do(number, here)
        if fills:
            self.wait(100)
            self.free_storage(False)

    def do(self, number, deed):
        if deed == "play":
            self.play(number, 1, number % 2)
        elif deed == "undo":
            self.undo(number, 1)
        elif deed in ("win", "lose", "win and reload"):
            self.finish(number, deed != "lose")
        else:
            self.get_help(number, number)
        if deed == "win and reload":
            self.reload(number, False)
        elif deed == "help and reload":
            self.reload(number, False)
            self.finish(len(self.browser.tabs) - 1, True)

    @rule(number=TABS, count=st.sampled_from([1, 2, 99]))
    def undo(self, number, count):
        tab, session = self.at(number)
        record = session.record
        for _ in range(count):
            if not session.undo():
                break
            if self.player is MINES or record.settings["opponent"] != "human":
                self.helped(tab, record)
            if not session.is_under_way:
                self.game(record).owed -= lines_known(record)

    @rule(number=TABS)
    def redo_or_pause(self, number):
        _, session = self.at(number)
        if self.player is MINES:
            session.pause(not session.is_paused)
        elif session.redo() and session.match.is_over:
            self.game(session.record).owed -= lines_known(session.record)

    @rule(number=TABS, owner=TABS)
    def get_help(self, number, owner):
        tab, session = self.at(number)
        record = self.session(self.browser.tabs[owner % len(self.browser.tabs)]).record
        if record.id != session.record.id:
            session.note_help(record.id)
            self.helped(tab, record)
        elif not session.match.is_over:
            session.note_help()
            self.helped(tab, session.record)

    @rule(number=TABS, how=st.sampled_from(["ranked", "link", "timed"]))
    def restart(self, number, how):
        _, session = self.at(number)
        if how == "link":
            self.replacing(session, lambda: session.open(self.player.link))
            return
        is_timed = how == "timed" and self.player is GOMOKU
        record = GOMOKU.record(opponent="human", minutes=1) if is_timed else self.player.record()
        was_under_way = session.is_under_way
        self.replacing(session, lambda: session.start(record))
        assert session.replaced or not was_under_way

    @rule(number=TABS, is_restored=st.booleans())
    def think_too_long(self, number, is_restored):
        self.restart(number, "timed")
        self.play(number, 1, 0)
        if is_restored:
            self.restart(number, "link")
            self.restore(number)
        self.wait(61_000)

    @rule(number=TABS)
    def restore(self, number):
        _, session = self.at(number)
        record = session.record
        self.replacing(session, session.restore)
        self.reached["restore"] += session.record is not record

    @rule(number=TABS, which=st.integers(0, 3))
    def resume_from_the_library(self, number, which):
        tab, session = self.at(number)
        saved = tab.store.games(self.player.name).under_way()
        if saved:
            self.replacing(session, lambda: session.resume(saved[which % len(saved)].slot))

    @precondition(lambda self: self.abandoned < BOUND)
    @rule(number=TABS, first=st.sampled_from(["ranked", "timed"]), is_starred=st.booleans())
    def abandon_many(self, number, first, is_starred):
        """The first is the oldest and the shortest, and so the first to go."""
        self.restart(number, first)
        self.play(number, 1, 0)
        if is_starred and not self.is_full:
            self.star(number)
        for _ in range(BOUND + 2):
            self.restart(number, "ranked")
            self.play(number, 2, 0)

    @rule(number=TABS)
    def discard(self, number):
        _, session = self.at(number)
        self.nothing_is_lost()
        identity = session.record.id
        session.discard()
        self.games.setdefault(identity, Game()).owed.clear()

    @precondition(lambda self: not self.is_full)
    @rule(number=TABS)
    def star(self, number):
        tab, session = self.at(number)
        game = self.game(session.record)
        if not self.may_be_evicted(game):
            tab.store.set_label(self.player.name, session.record.id, {"starred": True})
            game.is_protected = True

    @rule(number=TABS)
    def hide(self, number):
        self.at(number)[0].hide()

    @rule(number=TABS, has_link=st.booleans())
    def reload(self, number, has_link):
        tab, _ = self.at(number)
        self.leave(tab)
        self.enter(self.browser.new_tab(tab.session_storage), has_link and self.player.link)

    @precondition(lambda self: len(self.browser.tabs) < MOST_TABS)
    @rule(has_link=st.booleans(), is_duplicate=st.booleans())
    def open_tab(self, has_link, is_duplicate):
        self.wait(100)
        copied = dict(self.last_tab.session_storage) if is_duplicate else {}
        self.enter(self.browser.new_tab(copied), has_link and self.player.link)

    @precondition(lambda self: len(self.browser.tabs) > 1)
    @rule(number=TABS)
    def close_tab(self, number):
        self.leave(self.at(number)[0])

    # What happens to them

    @rule(milliseconds=st.sampled_from([100, 3000, 61_000]))
    def wait(self, milliseconds):
        self.browser.wait(milliseconds)

    @precondition(lambda self: not self.is_full)
    @rule(room=st.sampled_from([0, 200, 700]), database=st.sampled_from(["working", "failing"]))
    def fill_storage(self, room, database):
        self.browser.fill(room)
        self.browser.database_state = database

    @precondition(lambda self: self.is_full)
    @rule(is_patient=st.booleans())
    def free_storage(self, is_patient):
        self.browser.free()
        self.browser.database_state = "working"
        if is_patient:
            self.settle()

    def settle(self):
        self.wait(RETRY_MS)
        for game in self.games.values():
            game.is_helped |= any(tab in self.browser.tabs for tab in game.helped_in)
        counted = sum(bool(game.endings) for game in self.games.values())
        for tab in self.browser.tabs:
            played, ranked = totals(tab, self.player.name)
            assert (played, len(ranked)) == (counted, len(set(ranked)))
            for identity in ranked:
                assert any(True in earned for _, earned, _ in self.games[identity].endings)

    # The promises

    @invariant()
    def nothing_is_lost(self):
        for identity, lost in self.missing().items():
            assert self.may_be_evicted(self.games[identity]), (identity, lost)
            self.reached["eviction"] += 1
            self.games[identity].owed -= lost
        slots = Counter(data["record"]["id"] for data in self.stored("play:"))
        self.reached["two lines of one game"] += max(slots.values(), default=0) > 1

    @invariant()
    def results_are_stored_once_and_ranked_as_earned(self):
        paged = [row[0] for page in self.stored("results:") for row in page]
        assert len(paged) == len(set(paged))
        rows = self.rows()
        for row in rows:
            assert any(bool(row[5]) in earned for _, earned, _ in self.games[row[0]].endings), row
            self.reached["ranked win"] += row[5]
        ids = {row[0] for row in rows}
        for identity, game in self.games.items():
            assert identity in ids or not any(is_sure for _, _, is_sure in game.endings)

    def teardown(self):
        """In the end, with room to write and every tab closed, all is in storage."""
        if self.browser.tabs and not sys.exception():
            self.free_storage(True)
            for tab in list(self.browser.tabs):
                self.leave(tab)
            self.enter(self.browser.new_tab())
            self.settle()
            self.results_are_stored_once_and_ranked_as_earned()
        for tab in list(self.browser.tabs):
            tab.close()


EVENTS = {
    "ranked win",
    "helped win",
    "win helped elsewhere",
    "second ending",
    "ending in two tabs",
    "new game by undo",
    "restore",
    "eviction",
    "two lines of one game",
    "moves lost with a message",
    "result lost with a message",
}


@pytest.mark.parametrize("player", [MINES, GOMOKU], ids=["mines", "gomoku"])
def test_nothing_is_lost_counted_twice_or_ranked_with_help(player):
    reached = Counter()
    machine = type("Players", (Players,), {"player": player, "reached": reached})
    run_state_machine_as_test(
        machine,
        settings=settings(max_examples=RUNS, stateful_step_count=50, phases=[Phase.generate]),
    )
    print(reached)
    assert set(+reached) == EVENTS | ({"time-out"} if player is GOMOKU else set())
