"""Compiles modules to MicroPython's bytecode, which spares the page that work as it starts."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from tools.environment import ToolError, python_with, run_step, say
from tools.site.sources import Files


def compiled(files: Files) -> Files:
    """Each ``.py`` as an ``.mpy``. Where the compiler cannot be had, the source does as well."""
    compiler = _compiler()
    if compiler is None:
        return files
    return {
        path.removesuffix(".py") + ".mpy": _compile(compiler, path, source)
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
def _compile(compiler: str, path: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.py")
        module.write_bytes(source)
        run_step(f"compile {path} for MicroPython", [compiler, "-s", path, module])
        return module.with_suffix(".mpy").read_bytes()
