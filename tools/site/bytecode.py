"""Compiles modules to MicroPython's bytecode, which spares the page that work as it starts."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from tools.environment import ToolError, python_with, run_step, say
from tools.site.sources import Files


def compiled(files: Files, with_lines: bool) -> Files:
    """Each ``.py`` as an ``.mpy``. Where the compiler cannot be had, the source does as well.

    Line numbers, for tracebacks, make the download a tenth larger.
    """
    compiler = _compiler()
    if compiler is None:
        return files
    return {
        path.removesuffix(".py") + ".mpy": _compile(compiler, path, source, with_lines)
        for path, source in files.items()
    }


@cache
def _compiler() -> str | None:
    find = "import mpy_cross; print(mpy_cross.mpy_cross)"
    try:
        path = subprocess.check_output([python_with("bytecode"), "-c", find], text=True).strip()
        subprocess.run([path, "--version"], check=True, capture_output=True)
    except (ToolError, OSError, subprocess.CalledProcessError) as error:
        say(f"{error}\nThe page goes without bytecode, and will start a little more slowly.")
        return None
    return path


@cache
def _compile(compiler: str, path: str, source: bytes, with_lines: bool) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.py")
        module.write_bytes(source)
        level = "-O0" if with_lines else "-O3"
        run_step(f"compile {path} for MicroPython", [compiler, level, "-s", path, module])
        return module.with_suffix(".mpy").read_bytes()
