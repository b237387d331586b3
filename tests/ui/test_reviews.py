"""Stored reviews."""

from ui.storage import reviews


def test_the_deepest_is_found_and_the_oldest_make_room(fake, tab, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_REVIEWS", 2)
    stored = tab.store.reviews
    for game, effort in (("old", 1), ("game", 2), ("game", 1), ("games", 3)):
        tab.finish(stored.keep(game, effort, {"effort": effort}))
        fake.wait()
    assert [tab.finish(stored.load(game)) for game in ("old", "game")] == [None, {"effort": 2}]


def test_a_damaged_one_gives_way_to_the_next(tab):
    stored = tab.store.reviews
    tab.finish(stored.database.write({"game|2|5": "{"}))
    assert tab.finish(stored.load("game")) is None
    tab.finish(stored.keep("game", 1, {"effort": 1}))
    assert tab.finish(stored.load("game")) == {"effort": 1}
