"""Sets up what the commands need, once, in a cache folder: Python packages and npm packages."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("MINES_AND_STONES_CACHE") or ROOT / ".cache").resolve()
"""Holds all that is installed or compiled. Several checkouts may share one."""

_VENV = CACHE / "venv"
_OLDEST_NODE = 20
_LOCK_TIMEOUT_S = 3600


class ToolError(Exception):
    """A command cannot go on; the message says why and what to do."""


def say(message: str) -> None:
    """Report progress on stderr, since stdout may be a protocol."""
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    hashes = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(hashes).hexdigest()[:12]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other processes out of one part of the cache."""
    CACHE.mkdir(parents=True, exist_ok=True)
    # SQLite has the standard library's only lock that works everywhere and dies with its process.
    with closing(sqlite3.connect(CACHE / f"{name}.lock", timeout=_LOCK_TIMEOUT_S)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def run_step(purpose: str, command: Sequence[str | Path], cwd: Path = ROOT) -> None:
    """Run a command, showing its output only if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise ToolError(f"Could not {purpose}:\n{done.stdout.strip()}")


def python_with(*groups: str) -> Path:
    """The Python of our virtual environment, with ``requirements/<group>.txt`` installed."""
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    for group in groups:
        requirements = ROOT / "requirements" / f"{group}.txt"
        wanted, stamp = digest(requirements.read_bytes()), _VENV / f"{group}.installed"
        with locked(f"requirements-{group}"):
            if python.exists() and stamp.exists() and stamp.read_text() == wanted:
                continue
            say(f"Installing the Python packages of requirements/{group}.txt ...")
            with locked("venv"):
                _create_venv(python)
                install = [python, "-m", "pip", "install", "-r", requirements]
                run_step(f"install requirements/{group}.txt", [str(part) for part in install])
            stamp.write_text(wanted)
    return python


def _create_venv(python: Path) -> None:
    if python.exists() and python.with_stem("pip").exists():
        return
    run_step(
        "create a virtual environment (on Debian and Ubuntu, install python3-venv)",
        [sys.executable, "-m", "venv", "--clear", _VENV],
    )


def in_venv() -> bool:
    """Whether this process is the one that ``python_with`` names."""
    return Path(sys.prefix).resolve() == _VENV.resolve()


def node() -> str:
    """The path of a recent enough Node.js."""
    advice = f"Install Node.js {_OLDEST_NODE} or newer, with npm, from https://nodejs.org."
    path = shutil.which("node")
    if path is None:
        raise ToolError(f"Node.js is missing. {advice}")
    version = subprocess.check_output([path, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise ToolError(f"Node.js {version} is too old. {advice}")
    return path


def node_modules() -> Path:
    """The folder of the packages in ``package-lock.json``."""
    folder = CACHE / f"npm-{digest((ROOT / 'package-lock.json').read_bytes())}"
    stamp = folder / "installed"
    with locked("npm"):
        if not stamp.exists():
            node()
            npm = shutil.which("npm")
            if npm is None:
                raise ToolError("npm is missing. It comes with Node.js: https://nodejs.org.")
            say("Installing PyScript, MicroPython and Pyodide from npm ...")
            folder.mkdir(exist_ok=True)
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(ROOT / name, folder / name)
            run_step("install the npm packages", [npm, "ci", "--ignore-scripts"], cwd=folder)
            stamp.touch()
    return folder / "node_modules"
