"""Builds the site and the compiled search into the wheel, which then needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, _version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.mkdtemp()
        build = [sys.executable, "-m", "tools", "build", self._site]
        if subprocess.call(build, cwd=self.root):
            sys.exit("The site could not be built; the reason is above.")
        build_data["force_include"][self._site] = "mines_and_stones/site"
        for path in Path(self._site).glob("accelerator-*/search.wasm"):
            build_data["force_include"][str(path)] = "mines_and_stones/engine/gomoku/search.wasm"

    def finalize(self, _version: str, _build_data: dict[str, Any], _artifact_path: str) -> None:
        shutil.rmtree(self._site)
