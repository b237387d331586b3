"""Chooses the Python that each interpreter gets, and packs it into one file."""

import ast
import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from tools.environment import ROOT, ToolError

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

_WORKER_SIDE = ROOT / "ui/workers/inside"


def page_modules() -> list[Path]:
    """``main.py``, ``ui/``, and what they import of the engine, however late."""
    ui = [path for path in (ROOT / "ui").rglob("*.py") if _WORKER_SIDE not in path.parents]
    return with_imports([*ROOT.glob("main.py"), *ui])


def with_imports(entries: Iterable[Path]) -> list[Path]:
    """Some modules, and all of ours that they can import at run time."""
    found: set[Path] = set()
    waiting = list(entries)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting.extend(_imported_by(path))
    return sorted(found)


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def _imported_by(path: Path) -> list[Path]:
    try:
        tree = ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        raise ToolError(f"{path}, line {error.lineno}: {error.msg}") from error
    package = path.relative_to(ROOT).parent.parts
    names = [package]
    for node in _runtime_statements(tree):
        if isinstance(node, ast.Import):
            names += [tuple(alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            base += tuple(node.module.split(".")) if node.module else ()
            names += [(*base, alias.name) for alias in node.names]
    prefixes = {"/".join(name[:end]) for name in names for end in range(1, len(name) + 1)}
    files = (ROOT / (prefix + tail) for prefix in prefixes for tail in (".py", "/__init__.py"))
    # Comparing names keeps `Board` from finding board.py where the file system ignores case.
    return [file for file in files if file in _all_modules()]


@cache
def _all_modules() -> set[Path]:
    return {path for package in ("engine", "ui") for path in (ROOT / package).rglob("*.py")}


def _runtime_statements(parent: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.expr) and not is_for_type_checker(node):
            yield node
            yield from _runtime_statements(node)


def is_for_type_checker(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.If)
        and isinstance(node.test, ast.Name)
        and node.test.id == "TYPE_CHECKING"
        and not node.orelse
    )


def for_micropython(modules: Iterable[Path]) -> Files:
    """Those modules, and stand-ins for the ones that MicroPython lacks."""
    files = {path.name: path.read_bytes() for path in (ROOT / "static/stand-ins").glob("*.py")}
    return files | {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in modules}


def bundle(files: Files) -> bytes:
    """One line of Python that makes the files importable, a line that locates them, the files."""
    index, offset = {}, 0
    for path in sorted(files):
        index[path] = (offset, offset + len(files[path]))
        offset += len(files[path])
    boot = (ROOT / "static/boot.py").read_text(encoding="utf-8")
    header = f"exec({boot!r})\n{json.dumps(index, separators=(',', ':'))}\n"
    return header.encode() + b"".join(files[path] for path in index)
