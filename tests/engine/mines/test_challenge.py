import random

import pytest

from engine.errors import InputError
from engine.mines.challenge import challenge_of, read_challenge, write_challenge
from engine.mines.game import FLAG, OPEN, Game, new_record
from engine.mines.layout import lay_mines
from engine.mines.runs import leader, share_at
from engine.packing import Packer

# No cell of this board opens another: after the first click, 19 are left to open.
ROWS = [(row, col) for row in (0, 2) for col in range(10)]
WALL = [(1, col) for col in range(10)]


def played(cells, times, mines=WALL, size=(10, 3), record=None):
    record = record or new_record(*size, len(mines))
    record.id = "0mjk3x9ab4f7k2"
    game = Game(record)
    game.lay(mines)
    for cell, time in zip(cells, times):
        game.play(OPEN, cell, time)
        record.elapsed = record.moves[-1].time
    return record


def run_of(cells, times):
    return read_challenge(write_challenge(challenge_of(played(cells, times), "Ann"))).runs[0]


def test_a_link_of_version_1_keeps_its_board_and_its_run():
    challenge = read_challenge(
        "1twFn9lkxlrX2hcMkBDss1ocofGkxeo532rvhnwBliM4jFvIw8CHwFYMdVMnx8R05AlL9ROC8TCmv5m"
    )
    assert (challenge.width, challenge.height, challenge.mines) == (10, 3, WALL)
    (run,) = challenge.runs
    assert (challenge.start, run.name, run.time, run.has_won) == ((0, 0), "小明", 19_000, True)
    assert run.splits(4) == [4997, 4997, 4997, 4009]


def test_a_link_tells_nothing_of_where_the_clicks_were():
    times = range(0, 20_000, 1000)
    one, another = played(ROWS, times), played(ROWS[:1] + ROWS[:0:-1], times)
    assert write_challenge(challenge_of(one, "")) == write_challenge(challenge_of(another, ""))


def test_the_first_click_is_the_first_that_opened_a_cell():
    record = new_record(10, 3, 10)
    game = Game(record)
    game.play(FLAG, (0, 5), 0)
    game.play(OPEN, (0, 5), 0)
    assert challenge_of(played([(2, 4), (1, 1)], [0, 9], record=record), "").start == (2, 4)
    assert challenge_of(played([(1, 1)], [0]), "") is None


def test_the_ghost_glides_and_stops_where_its_run_did():
    curve = run_of([*ROWS[:3], WALL[0]], [0, 1000, 3000, 4000]).curve()
    shares = [share_at(curve, time) for time in (0, 500, 2000, 3500, 99_000)]
    assert shares == pytest.approx([0, 0.025, 0.075, (0.1 + 2 / 19) / 2, 2 / 19])


def test_who_leads():
    fast, slow = run_of(ROWS, range(20)), run_of(ROWS, range(0, 40, 2))
    far, near = run_of([*ROWS[:9], WALL[0]], range(10)), run_of([ROWS[0], WALL[0]], range(2))
    for better, worse in ((fast, slow), (slow, far), (far, near)):
        assert leader(better, worse) is leader(worse, better) is better
    assert leader(fast, run_of(ROWS, range(20))) is None
    assert leader(near, run_of([ROWS[0], WALL[0]], [0, 900])) is None


@pytest.mark.parametrize(("size", "most"), [((30, 16, 99), 600), ((100, 100, 2000), 2300)])
def test_an_answer_with_the_longest_names_is_short_and_has_both_runs(size, most):
    mines = sorted(lay_mines(*size, first=(3, 3), seed=7))
    safe = sorted({divmod(at, size[0]) for at in range(size[0] * size[1])} - set(mines))
    random.Random(1).shuffle(safe)
    first = played([(3, 3), *safe], range(0, 10**7, 250), mines, size[:2])
    challenge = read_challenge(write_challenge(challenge_of(first, "😀" * 24)))
    second = played([(3, 3), *safe], range(0, 10**7, 200), mines, record=challenge.record())
    text = write_challenge(challenge_of(second, "龍" * 24))
    answer = read_challenge(text)
    assert len(text) < most
    assert (answer.mines, answer.start) == (mines, (3, 3))
    assert [(run.name[0], run.time) for run in answer.runs] == [
        ("😀", first.elapsed),
        ("龍", second.elapsed),
    ]


def test_any_text_with_a_right_checksum_is_refused_or_can_be_played():
    chance, refused = random.Random(2), 0
    for _ in range(300):
        packer = Packer("mines")
        for side in (chance.randrange(4), chance.randrange(4)):
            packer.put(side, 101)
        packer.put(chance.getrandbits(chance.randrange(160)), 2**160)
        try:
            Game(read_challenge(packer.text()).record())
        except InputError as error:
            refused += error.code == "sharing.altered"
            assert error.code == "sharing.altered"  # noqa: PT017
    assert 100 < refused < 300
