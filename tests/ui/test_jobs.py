"""A job's declaration names the function that types it, and its answers have the declared shape."""

import ast
import importlib
import json
import re
import subprocess
import sys
import types
import typing
from collections.abc import Sequence
from pathlib import Path

import pytest

from engine.mines import answers, jobs
from engine.mines.game import OPEN, Game, new_record
from engine.mines.layout import lay_mines
from engine.mines.review import jobs as review
from engine.rng import Random

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("game", ["mines", "gomoku"])
def test_a_declaration_names_the_function_whose_types_it_has(game):
    nodes = list(ast.walk(ast.parse((ROOT / "ui" / game / "jobs.py").read_text("utf-8"))))
    packages = {
        alias.asname or alias.name: node.module
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    declared = [node.args for node in nodes if isinstance(node, ast.Call)]
    assert declared
    for _, name, function, *_ in declared:
        package, attribute = packages[function.body.value.id], function.body.attr
        assert "engine." + name.value == f"{package}.{attribute}"
        assert hasattr(importlib.import_module(package + ".jobs"), attribute)


def fits(value, kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if typing.is_typeddict(kind):
        fields = typing.get_type_hints(kind)
        has_keys = kind.__required_keys__ <= set(value) <= set(fields)
        return has_keys and all(fits(each, fields[name]) for name, each in value.items())
    if origin in (typing.Union, types.UnionType):
        return any(fits(value, part) for part in parts)
    if origin is typing.Literal:
        return value in parts
    if origin is tuple:
        return len(value) == len(parts) and all(map(fits, value, parts))
    if origin in (list, Sequence):
        return isinstance(value, list) and all(fits(each, parts[0]) for each in value)
    if origin is dict:
        return all(fits(each, parts[1]) for each in value.values())
    return isinstance(value, (int, float) if kind is float else kind)


def test_minesweepers_answers_have_the_shapes_that_they_are_cast_to():
    """mypy cannot see through ``asdict``. Gomoku's answers are built field by field, and it can."""
    seen = set()
    for seed in range(25):
        random = Random(seed)
        game = Game(new_record(9, 9, 14))
        game.lay(lay_mines(9, 9, 14, (4, 4), seed))
        game.play(OPEN, (4, 4), 0)
        while not game.is_over:
            position = game.visible()
            hint = jobs.hint(position, 14)
            assert fits(hint, answers.HintData)
            assert fits(jobs.advice(position, 14), answers.AdviceData)
            assert fits(jobs.probabilities(position, 14), answers.Odds)
            seen.add(hint["kind"])
            cell = hint["cells"][0] if random.below(8) else (random.below(9), random.below(9))
            game.play(OPEN, tuple(cell), 0)
        for step in json.loads(json.dumps(list(review.game(game.record.to_data())))):
            assert fits(step, answers.Review)
            seen.update(click["verdict"] for click in step["clicks"])
    assert seen >= {"one-number", "two-numbers", "chain", "guess", "forced", "needless", "mine"}
    assert not fits(hint | {"kind": "other"}, answers.HintData)
    assert not fits(hint | {"extra": 1}, answers.HintData)


MISUSES = """
from engine.gomoku.answers import Move, Position
from engine.mines.answers import HintData, Review
from ui.gomoku import jobs as gomoku
from ui.mines import jobs as mines
from ui.workers.slot import Slot

def on_hint(answer: HintData) -> None: ...
def on_review(answer: Review) -> None: ...
def on_move(answer: Move) -> None: ...

def ask(slot: Slot, position: Position) -> None:
    slot.ask(mines.hint("1.", 1), on_hint)
    slot.ask(mines.hint("1.", "1"), on_hint)  # wrong
    slot.ask(mines.advice("1.", 1), on_hint)  # wrong
    slot.ask(gomoku.move(position, 1, 0), on_move, on_move)
    slot.ask(gomoku.move(position, 1), on_move)  # wrong
    slot.ask(gomoku.move(position, 1, 0), on_move, on_review)  # wrong
    slot.ask(gomoku.swap2(position, 1, 0), on_move)  # wrong
"""


@pytest.mark.slow
def test_mypy_checks_a_jobs_arguments_and_its_answer(tmp_path):
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, "-c", MISUSES]
    (tmp_path / "mypy.ini").write_text("[mypy]\nmypy_path = stubs\n")
    command += ["--config-file", tmp_path / "mypy.ini"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    refused = {int(line) for line in re.findall(r"<string>:(\d+): error", report)}
    assert refused == {at for at, line in enumerate(MISUSES.split("\n"), 1) if "# wrong" in line}
