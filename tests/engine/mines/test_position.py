import pytest

from engine.errors import InputError
from engine.mines.position import COVERED, Position


def test_a_picture_round_trips():
    position = Position.parse("1F.\n12.", 2)
    assert (position.width, position.height, position.mines) == (3, 2, 2)
    assert position.numbers == [1, COVERED, COVERED, 1, 2, COVERED]
    assert position.flags == {1}
    assert str(position) == "1F.\n12."


@pytest.mark.parametrize("text", ["\ufeff1F.\r\n12.\r\n", "\n  1 f .\n\n  1 2 .\n", "1F.\r12."])
def test_a_picture_as_people_type_it_reads_the_same(text):
    assert str(Position.parse(text, 2)) == "1F.\n12."


@pytest.mark.parametrize(
    ("text", "mines", "code"),
    [
        (" \n", 0, "empty"),
        ("1.\n...", 1, "ragged"),
        ("19\n..", 1, "mark"),
        ("1.\n..", 4, "mines"),
        ("1.\n..", -1, "mines"),
        ("1.\n..", 1.5, "mines"),
        pytest.param("." * 101, 1, "too-large", id="wide"),
        pytest.param(".\n" * 10**6, 1, "too-large", id="long"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(text, mines, code):
    with pytest.raises(InputError) as error:
        Position.parse(text, mines)
    assert error.value.code == f"position.{code}"


def test_the_page_reads_and_writes_pictures_too(micropython):
    code = "from engine.mines.position import Position\n"
    code += r"result = str(Position.parse('\ufeff1f.\r\n12.', 2))"
    assert micropython.same_result(code) == "1F.\n12."
