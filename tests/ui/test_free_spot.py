from hypothesis import given
from hypothesis import strategies as st

from ui.widgets.free_spot import free_spot

PHONE, TOAST = (360, 640), (344, 50)


def test_an_empty_screen_has_it_at_the_bottom_right():
    assert free_spot((300, 50), (1280, 800), []) == (972, 742)


def test_it_goes_beside_or_above_a_control():
    assert free_spot((300, 50), (1280, 800), [(900, 0, 1280, 800, 200)]) == (490, 742)
    assert free_spot(TOAST, PHONE, [(0, 590, 360, 640, 200)]) == (8, 540)


def test_on_a_full_screen_it_hides_the_board_rather_than_a_control():
    obstacles = [(0, 0, 360, 90, 200), (0, 90, 360, 430, 2), (0, 430, 360, 640, 200)]
    assert free_spot(TOAST, PHONE, obstacles) == (8, 380)


@given(st.lists(st.tuples(st.integers(0, 640), st.integers(1, 60)), max_size=8))
def test_it_finds_a_gap_whenever_there_is_one(bands):
    def is_free(y):
        return all(y + 50 <= top or top + height <= y for top, height in bands)

    _, y = free_spot(TOAST, PHONE, [(0, top, 360, top + height, 1) for top, height in bands])
    assert 0 <= y <= 582
    assert is_free(y) == any(map(is_free, range(583)))
