def test_equal_items_keep_their_order_on_both_interpreters(micropython):
    ordered = micropython.same_result("""
        from engine.sorting import stable_sorted
        result = [stable_sorted(range(12), key=lambda n: n % 3), stable_sorted([3, 1, 2])]
    """)
    assert ordered == [[0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11], [1, 2, 3]]


def test_distinct_items_stand_where_they_first_did(micropython):
    code = "from engine.sorting import distinct; result = distinct([9, 40, 9, 2, 40, 17])"
    assert micropython.same_result(code) == [9, 40, 2, 17]
