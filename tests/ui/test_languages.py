"""Every string exists in every language, with the same blanks."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = [ROOT / "main.py", *(ROOT / "ui").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]


def load(language):
    strings = {}
    for path in (ROOT / "static/lang" / language).glob("*.json"):
        strings |= json.loads(path.read_text(encoding="utf-8"))
    return strings


ENGLISH, CHINESE = load("en"), load("zh")


def forms(text):
    return list(text.values()) if isinstance(text, dict) else [text]


def blanks(text):
    return {name for form in forms(text) for _, name, _, _ in Formatter().parse(form) if name}


def key_patterns(node):
    """Regular expressions for the keys that an expression can give; `.*` for the unknown."""
    match node:
        case ast.Constant(value=str(text)):
            return [re.escape(text)]
        case ast.IfExp():
            return key_patterns(node.body) + key_patterns(node.orelse)
        case ast.BinOp(op=ast.Add()):
            return [a + b for a in key_patterns(node.left) for b in key_patterns(node.right)]
        case ast.JoinedStr():
            return ["".join(key_patterns(part)[0] for part in node.values)]
    return [".*"]


def uses():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name == "t" and node.args:
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_both_languages_have_the_same_keys_and_blanks():
    assert ENGLISH.keys() ^ CHINESE.keys() == set()
    different = [
        key for key in ENGLISH if (blanks(ENGLISH[key]) ^ blanks(CHINESE[key])) - {"count"}
    ]
    assert different == []


@pytest.mark.parametrize("strings", [ENGLISH, CHINESE], ids=["en", "zh"])
def test_every_string_that_the_code_asks_for_exists_and_has_its_blanks_filled(strings):
    problems = []
    for place, call in uses():
        given = {keyword.arg for keyword in call.keywords}
        for pattern in key_patterns(call.args[0]):
            keys = list(filter(re.compile(pattern).fullmatch, strings))
            if not keys:
                problems.append(f"{place}: no string for {pattern}")
            elif ".*" not in pattern and None not in given and blanks(strings[keys[0]]) - given:
                problems.append(f"{place}: a blank of {keys[0]} is not filled")
    assert problems == []


def test_no_english_sentence_stands_in_the_chinese():
    untranslated = [
        key
        for key, text in CHINESE.items()
        if text == ENGLISH.get(key) and re.search(r"[a-z]{3} [a-z]{3}", str(text))
    ]
    assert untranslated == []
