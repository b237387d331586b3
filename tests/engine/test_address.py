from urllib.parse import parse_qsl, quote

from hypothesis import given
from hypothesis import strategies as st

from engine.address import parse


def test_a_link_and_its_fragment_read_alike():
    fields = {"moves": "h8, i9", "size": "15", "empty": ""}
    for start in ("", "https://example.org/a/?x=1"):
        link = start + "#/gomoku/review/?moves=h8%2C+i9&size=15&&empty"
        assert parse(link) == ("gomoku", "review", fields)
    assert parse("") == ("", "", {})


def test_a_broken_escape_stays_as_it_is(micropython):
    found = micropython.same_result("""
        from engine.address import parse
        result = parse("#/a?cut=%E4%B8&odd=100%&sign=%-1&name=%E5%B0%8F明")[2]
    """)
    assert found == {"cut": "%E4%B8", "odd": "100%", "sign": "%-1", "name": "小明"}


@given(st.dictionaries(st.text(min_size=1), st.text()))
def test_a_query_reads_as_the_standard_library_reads_it(fields):
    query = "&".join(f"{quote(name)}={quote(value)}" for name, value in fields.items())
    assert parse("#/mines?" + query)[2] == dict(parse_qsl(query, keep_blank_values=True))
