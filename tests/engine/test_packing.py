import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import packing
from engine.errors import InputError
from engine.packing import Packer, Unpacker

NUMBERS = st.lists(
    st.integers(1, 2**70).flatmap(lambda n: st.tuples(st.integers(0, n - 1), st.just(n)))
)


def packed(name="Ann", game="toy"):
    packer = Packer(game)
    packer.put_id("0mjk3x9ab4f7k2")
    packer.put_name(name)
    return packer.text()


def name_in(text, game="toy"):
    source = Unpacker(game, text)
    assert source.take_id() == "0mjk3x9ab4f7k2"
    name = source.take_name()
    source.finish()
    return name


def refusal(text, game="toy"):
    with pytest.raises(InputError) as error:
        name_in(text, game)
    return error.value.code


@given(NUMBERS)
def test_numbers_come_back_from_letters_and_digits_alone(numbers):
    packer = Packer("toy")
    for value, count in numbers:
        packer.put(value, count)
    text = packer.text()
    assert text.isascii()
    assert text.isalnum()
    source = Unpacker("toy", text)
    assert [(source.take(count), count) for _, count in numbers] == numbers


def test_every_cut_and_every_changed_character_is_noticed():
    text = packed()
    wrong = [text[:end] for end in range(len(text))] + [text + "x", text.lower()]
    wrong += [text[:at] + new + text[at + 1 :] for at in range(len(text)) for new in ("", "_", "7")]
    assert {refusal(each) for each in wrong if each != text} == {"sharing.altered"}
    assert refusal(text, game="other") == "sharing.altered"
    assert refusal(text + " " * packing.MAX_LENGTH) == "sharing.altered"


def test_what_mail_and_sentences_add_is_passed_over():
    text = packed()
    assert name_in(text[:9] + "\r\n " + text[9:] + ").。") == "Ann"


def test_a_later_version_is_told_from_damage(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(packing, "VERSION", "2")
        text = packed()
    assert refusal(text) == "sharing.newer"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<img src=x> {name} &", "<img src=x> {name} &"),
        ("😀" * 30, "😀" * 24),
        ("小明\n\x00x", "小明  x"),
        ("\u202eAnn\u2066 ", "Ann"),
    ],
)
def test_a_name_is_one_short_line_of_text(name, shown):
    assert name_in(packed(name)) == shown


def test_a_value_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="does not fit"):
        Packer("toy").put(5, 5)


def test_a_text_broken_over_lines_is_joined_up_to_its_end():
    text = packed()
    assert packing.unwrapped("toy", [text[:9], text[9:], "Thanks"]) == text
    with pytest.raises(InputError, match="cut short"):
        packing.unwrapped("toy", [text[:9], "Thanks"])
