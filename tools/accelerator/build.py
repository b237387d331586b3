"""Compiles ``engine/gomoku/search`` as it is: Pythran makes C++ of it, and Zig WebAssembly."""

import ast
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from engine.gomoku.search.layout import MEMORY_SIZE, SHORTS, SHORTS_SIZE
from tools.environment import CACHE, ROOT, digest, locked, python_with, run_step, say

_SEARCH = ROOT / "engine" / "gomoku" / "search"
_GLUE = Path(__file__).with_name("glue.cpp")
_FOLDER = CACHE / "accelerator"
_STACK_BYTES = 1 << 20


def source_hash() -> str:
    """A name for all that decides the result. The weights are loaded at run time, so not those."""
    sources = sorted(_SEARCH.glob("*.py"))
    recipe = [_GLUE, Path(__file__), ROOT / "requirements" / "accelerator.txt"]
    return digest(*(path.read_bytes() for path in sources + recipe))


def cached() -> Path | None:
    """The compiled search, if today's source has been compiled already."""
    target = _target()
    return target if target.exists() else None


def compile_search(progress: Callable[[str], None] = say) -> Path:
    """The compiled search, compiling it first if need be."""
    target = _target()
    if not target.exists():
        python = python_with("accelerator")
        with locked("accelerator"):
            if not target.exists():
                _FOLDER.mkdir(exist_ok=True)
                with tempfile.TemporaryDirectory(dir=_FOLDER) as work:
                    _compile(python, Path(work), progress).replace(target)
    return target


def _target() -> Path:
    return _FOLDER / f"search-{source_hash()}.wasm"


def _compile(python: Path, work: Path, progress: Callable[[str], None]) -> Path:
    progress("Compiling the Gomoku search, 1 of 2: Python to C++ ...")
    # Clang does the optimising; Pythran's other passes would only take time.
    pythran = ["-m", "pythran.run", "-p", "pythran.optimizations.ConstantFolding"]
    run_step(
        "translate the search with Pythran",
        [python, *pythran, "-e", _SEARCH / "entry.py", "-o", "search.hpp"],
        cwd=work,
    )
    (work / "search.hpp").write_text(_with_own_dot((work / "search.hpp").read_text()))
    (work / "exports.inc").write_text(_exports())

    progress("Compiling the Gomoku search, 2 of 2: C++ to WebAssembly ...")
    where = "import pythran; print(pythran.get_include())"
    headers = subprocess.check_output([python, "-c", where], text=True).strip()
    zig: list[str | Path] = [python, "-m", "ziglang"]
    target = ["-target", "wasm32-wasi", "-msimd128", "-mbulk-memory"]
    options = [
        "-std=c++17",
        "-O3",
        "-g0",
        "-w",
        "-fexceptions",
        "-fopenmp-simd",
        "-mllvm",
        "-unroll-full-max-count=4",
        "-mllvm",
        "-inline-threshold=600",
        f"-DMEMORY_SIZE={MEMORY_SIZE}",
        f"-DSHORTS={SHORTS}",
        f"-DSHORTS_SIZE={SHORTS_SIZE}",
    ]
    run_step(
        "compile the search with Zig",
        [*zig, "c++", *target, *options, "-I.", f"-I{headers}", "-c", _GLUE, "-o", "search.o"],
        cwd=work,
    )
    # Linking by hand spares Zig a minute spent building a C++ library that nothing here calls.
    layout: list[str] = [
        "--no-entry",
        "--strip-all",
        "--stack-first",
        "-z",
        f"stack-size={_STACK_BYTES}",
    ]
    run_step("link the search", [*zig, "wasm-ld", *layout, "search.o", "-o", "out.wasm"], cwd=work)
    return work / "out.wasm"


def _with_own_dot(translated: str) -> str:
    """Every use of ``shorts.dot`` goes to the glue's."""
    return re.sub(r"(?<!struct )__pythran_imported__shorts\$dot(?!::)", "Dot", translated)


def _exports() -> str:
    """A line of glue for each function of ``entry.py``."""
    lines = []
    for function in ast.parse((_SEARCH / "entry.py").read_bytes()).body:
        if isinstance(function, ast.FunctionDef):
            names = [parameter.arg for parameter in function.args.args[1:]]
            parameters = ", ".join(f"long {name}" for name in names)
            arguments = ", ".join(["Memory{}", *names])
            lines.append(f"EXPORT({function.name}, ({parameters}), ({arguments}))\n")
    return "".join(lines)
