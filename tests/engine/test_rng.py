from collections import Counter

import pytest

from engine.rng import Random


def chi_square(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_both_interpreters_give_the_same_numbers(micropython):
    draws = micropython.same_result("""
from engine.rng import Random
result = []
for seed in 0, 1, -1, 65536, 2**31, 2**70:
    random = Random(seed)
    items = list(range(9))
    random.shuffle(items)
    result.append([random.below(480), random.below(10**12), int(random.fraction() * 2**30), items])
""")
    assert len({str(each) for each in draws}) == 6


def test_neighbouring_seeds_are_unrelated():
    pairs = Counter((Random(seed).below(8), Random(seed + 1).below(8)) for seed in range(3200))
    assert chi_square(pairs, 64) < 110


def test_a_limit_that_does_not_divide_the_word_has_no_bias():
    random = Random(1)
    assert chi_square(Counter(random.below(45_000) // 5000 for _ in range(9000)), 9) < 27


def test_every_order_is_equally_likely():
    random = Random(2)
    orders = Counter()
    for _ in range(4800):
        items = [0, 1, 2, 3]
        random.shuffle(items)
        orders[tuple(items)] += 1
    assert chi_square(orders, 24) < 50


def test_fractions_fill_the_unit_interval():
    random = Random(3)
    tenths = Counter(int(random.fraction() * 10) for _ in range(5000))
    assert set(tenths) == set(range(10))
    assert chi_square(tenths, 10) < 28


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="at least 1"):
        Random(0).below(0)
