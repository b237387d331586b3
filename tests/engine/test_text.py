import sys

import pytest

from engine.text import decode, narrow


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk", "gb18030"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_chinese_text_reads_the_same_however_it_was_saved(encoding, line_end):
    text = "Player: 王小明\nh8 天元\n"
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


@pytest.mark.parametrize("text", ["PB[José]PW[Müller]", "Jürgen Größe", "Ants Soosõrv"])
def test_western_accents_are_not_taken_for_chinese(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "declared"),
    [("中村茂 連珠", "Shift_JIS"), ("Сушков", "windows-1251"), ("許功", "Big5")],
)
def test_a_declared_legacy_encoding_is_followed(text, declared):
    assert decode(text.encode(declared), declared) == text


def test_a_false_declaration_is_overruled():
    assert decode("天元".encode("gbk"), "UTF-8") == "天元"
    assert decode("天元".encode(), "gb2312") == "天元"


def test_any_bytes_give_text():
    assert decode(bytes(range(32, 256))).startswith(" !")
    assert decode(b"\xff\xfea") == "\ufffd"


def test_utf_8_after_a_long_run_of_ascii():
    text = "h8 " * 100_000 + "天元"
    assert decode(text.encode()) == text


def test_text_needs_no_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decode("\ufeff天元\r\n", "ISO-8859-1") == "天元\n"
    assert decode(b"J\xe4\xe4ger", "ISO-8859-1") == "Jääger"
    with pytest.raises(ImportError):
        decode(b"h8")


def test_full_width_characters_become_ascii():
    assert narrow("１．Ｈ８，\u3000ｉ９、\u200b黑") == "1.H8, i9,黑"


def test_micropython_keeps_a_leading_full_width_character(micropython):
    code = "from engine.text import decode\nresult = [decode(t) for t in ('１', '\\ufeff１')]"
    assert micropython.same_result(code) == ["１", "１"]
