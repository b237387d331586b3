"""``python3 -m tools test``: lint, check types and layers, and run every test."""

import argparse
import os
import subprocess
import sys

from tools import chromium
from tools.environment import ROOT, node, node_modules, say

_MOST_PROCESSES = 4
# import-linter has no __main__.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools test",
        description="Lint, check types and layers, and run every test.",
        epilog="Any other arguments go to pytest, which then runs alone.",
        allow_abbrev=False,
    )
    parser.add_argument("--quick", action="store_true", help="leave out browser and slow tests")
    options, for_pytest = parser.parse_known_args(arguments)
    node()
    node_modules()
    pytest = ["pytest", *for_pytest]
    if options.quick:
        pytest += ["--ignore=tests/browser", "-m", "not slow"]
    else:
        chromium.install_if_missing()
    if for_pytest:
        return _run(pytest)
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    steps = {
        "lint": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "types": ["mypy"],
        "layers": ["lint-imports", "--no-cache"],
        "tests": [*pytest, "-q", f"--numprocesses={processes}", "--dist=worksteal"],
    }
    failed = [name for name, step in steps.items() if _run(step)]
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _run(step: list[str]) -> int:
    say(f"== {' '.join(step)}")
    program, *arguments = step
    start = ["-c", LINT_IMPORTS] if program == "lint-imports" else ["-m", program]
    return subprocess.call([sys.executable, *start, *arguments], cwd=ROOT)
