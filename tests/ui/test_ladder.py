import pytest

from tests.ui.players import GOMOKU, win
from ui.gomoku.ladder import beaten, next_level


def test_only_an_unhelped_win_beats_an_opponent_and_on_any_board(tab):
    session = tab.play("gomoku")
    for level, size, ending in ((2, 9, "win"), (5, 11, "win"), (3, 9, "loss"), (7, 9, "helped")):
        session.start(GOMOKU.record(opponent=level, size=size))
        GOMOKU.move(session)
        if ending == "helped":
            session.note_help()
        GOMOKU.lose(session) if ending == "loss" else win(session, GOMOKU)
    session.start(GOMOKU.record(opponent="human"))
    win(session, GOMOKU)
    assert beaten(tab.reload().store.history("gomoku")) == {2, 5}


@pytest.mark.parametrize(("levels", "level"), [(set(), 1), ({1, 2}, 3), ({5}, 6), ({1, 8}, 0)])
def test_the_next_opponent_is_above_the_best_one_beaten(levels, level):
    assert next_level(levels) == level
