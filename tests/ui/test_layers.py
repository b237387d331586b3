"""What import-linter's contracts in pyproject.toml cannot say, and that those contracts bite."""

import ast
import re
import shutil
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import pytest

from tools.environment import ROOT
from tools.test import LINT_IMPORTS

NOT_SHARED = ("mines", "gomoku", "shell", "worker_side")
GAME_NAME = re.compile(r"gomoku|minesweeper|mines(?!.?(and|&).?stones)", re.IGNORECASE)
PRINT_IMPORTS = """
import grimp
graph = grimp.build_graph("engine", "ui", cache_dir=None, exclude_type_checking_imports=True)
print({each: sorted(graph.find_modules_directly_imported_by(each)) for each in graph.modules})
"""


def run(code, root, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)


def cycle(root):
    imports = ast.literal_eval(run(PRINT_IMPORTS, root).stdout)
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def game_names(root):
    """Where shared code has a game in a name or a string. Comments and docstrings may."""
    paths = [p for p in root.glob("ui/**/*.py") if p.relative_to(root).parts[1] not in NOT_SHARED]
    found = []
    for path in paths + list(root.glob("engine/*.py")):
        tree = ast.parse(path.read_bytes())
        prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        found += [
            f"{path.relative_to(root).as_posix()}: {text}"
            for node in ast.walk(tree)
            if not (node in prose and isinstance(node, ast.Constant))
            for _, text in ast.iter_fields(node)
            if isinstance(text, str) and GAME_NAME.search(text)
        ]
    return found


def test_no_modules_import_each_other_in_a_cycle():
    assert cycle(ROOT) == []


def test_shared_code_names_no_game():
    assert game_names(ROOT) == []


@pytest.fixture
def plant(tmp_path):
    """Adds code to a file in a copy of the source, and gives that copy."""
    for package in ("engine", "ui"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / package, tmp_path / package, ignore=ignore)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    def add(name, code):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(code + "\n")
        return tmp_path

    return add


@pytest.mark.parametrize(
    ("name", "code", "contract"),
    [
        ("ui/platform/new.py", "def late(): import ui.widgets", "A layer"),
        ("ui/game/new.py", "if TYPE_CHECKING: import ui.review", "A layer"),
        ("ui/mines/new.py", "import ui.gomoku", "A layer"),
        ("ui/new.py", "", "A layer"),
        ("ui/worker_side/new.py", "import ui.platform", "A worker"),
        ("ui/workers/new.py", "import ui.worker_side.runner", "The page"),
        ("engine/new.py", "import ui", "The engine"),
        ("engine/new.py", "from .mines import game", "Minesweeper"),
        ("ui/storage/new.py", "import engine.gomoku.game", "Gomoku"),
        ("engine/gomoku/new.py", "from ..mines import game", "Minesweeper"),
        ("engine/mines/new.py", "from ..gomoku import game", "Gomoku"),
    ],
)
def test_a_wrong_import_breaks_its_contract(plant, name, code, contract):
    result = run(LINT_IMPORTS, plant(name, code), "--no-cache")
    assert result.returncode == 1
    assert re.search(f"{contract}.*BROKEN", result.stdout)


def test_a_late_cycle_through_a_package_is_found(plant):
    plant("ui/grid/__init__.py", "def late(): from ui.grid import new")
    assert set(cycle(plant("ui/grid/new.py", "import ui.grid"))) == {"ui.grid", "ui.grid.new"}


@pytest.mark.parametrize("code", ['is_it = name == "mines"', "def for_gomoku(): pass"])
def test_a_named_game_is_found(plant, code):
    assert len(game_names(plant("ui/review/new.py", code))) == 1
