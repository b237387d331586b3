"""Chooses the Python that each interpreter gets, and packs it into one file."""

import ast
import io
import json
import zipfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from tools.environment import ROOT, ToolError
from tools.site.shrink import runtime_statements, shrink

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

_WORKER_SIDE = ROOT / "ui/worker_side"
# The ways out of a game: other screens, files and backups. What only they import comes late too.
_LATE = (
    "ui/train/screen.py",
    "ui/review/screen.py",
    "ui/statistics/screen.py",
    "ui/shell/data_dialog.py",
    "engine/*/records/*.py",
    "ui/mines/import_export.py",
    "ui/gomoku/import_export.py",
)


def page_modules() -> list[Path]:
    """``main.py``, ``ui/``, and what they import of the engine, however late."""
    ui = [path for path in (ROOT / "ui").rglob("*.py") if _WORKER_SIDE not in path.parents]
    return _with_imports([ROOT / "main.py", *ui])


def early_modules() -> list[Path]:
    """Those of the page's modules that playing either game can reach."""
    return _with_imports([ROOT / "main.py", ROOT / "ui/platform/late_sources.py"], avoiding=_LATE)


def accelerator_modules() -> list[Path]:
    """The Gomoku jobs and what they import."""
    return _with_imports([*_WORKER_SIDE.glob("*.py"), *(ROOT / "engine/gomoku").rglob("jobs.py")])


def thinker_modules() -> list[Path]:
    """The whole engine."""
    return _with_imports([*_WORKER_SIDE.glob("*.py"), *(ROOT / "engine").rglob("*.py")])


def _with_imports(entries: Iterable[Path], avoiding: Sequence[str] = ()) -> list[Path]:
    """Some modules, and all of ours that they can import at run time."""
    found: set[Path] = set()
    waiting = list(entries)
    while waiting:
        path = waiting.pop()
        if path not in found and not any(map(path.match, avoiding)):
            found.add(path)
            waiting.extend(_imported_by(path))
    return sorted(found)


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def _imported_by(path: Path) -> list[Path]:
    tree = _parsed(path)
    package = path.relative_to(ROOT).parent.parts
    names = [package]
    for node in runtime_statements(tree):
        if isinstance(node, ast.Import):
            names += [tuple(alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            base += tuple(node.module.split(".")) if node.module else ()
            names += [(*base, alias.name) for alias in node.names]
    prefixes = {"/".join(name[:end]) for name in names for end in range(1, len(name) + 1)}
    files = (prefix + tail for prefix in prefixes for tail in (".py", "/__init__.py"))
    # Comparing names keeps `Board` from finding board.py where the file system ignores case.
    return [_all_modules()[file] for file in files if file in _all_modules()]


@cache
def _all_modules() -> dict[str, Path]:
    paths = [path for package in ("engine", "ui") for path in (ROOT / package).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): path for path in paths}


@cache
def _parsed(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        raise ToolError(f"{path}, line {error.lineno}: {error.msg}") from error


def for_micropython(modules: Iterable[Path]) -> Files:
    """Those modules, shrunk, and stand-ins for the ones that MicroPython lacks."""
    stand_ins = {path.name: _shrunk(path) for path in sorted(ROOT.glob("static/stand-ins/*.py"))}
    return stand_ins | {path.relative_to(ROOT).as_posix(): _shrunk(path) for path in modules}


@cache
def _shrunk(path: Path) -> bytes:
    return shrink(path.read_bytes(), _parsed(path))


def bundle(files: Files) -> bytes:
    """One file that MicroPython can mount, as ``static/boot.py`` describes."""
    return split_bundle(files, {})[0]


def split_bundle(early: Files, late: Files) -> tuple[bytes, bytes]:
    """A bundle in two parts. The first has the index of both, with their extent under ""."""
    index: dict[str, list[int]] = {}
    offset = 0
    for path, content in (early | late).items():
        index |= {str(folder): [] for folder in PurePosixPath(path).parents[:-1]}
        index[path] = [offset, offset + len(content)]
        offset += len(content)
    header = json.dumps(index | {"": [0, offset]}, separators=(",", ":")) + "\n"
    return header.encode() + b"".join(early.values()), b"".join(late.values())


def archive(modules: Iterable[Path]) -> bytes:
    """A zip of whole modules for Pyodide, the same on any day and any system."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        for path in modules:
            entry = zipfile.ZipInfo(path.relative_to(ROOT).as_posix())
            entry.create_system = 0
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
