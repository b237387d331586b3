"""Makes the bundle of sources importable. This runs first wherever MicroPython starts.

The bundle is mounted, not unpacked, so a module costs nothing until it is imported.
"""

import io
import json
import os
import sys

import vfs

_FOLDER, _FILE = 0x4000, 0x8000
_NOT_FOUND = 2


class _Bundle:
    def __init__(self) -> None:
        with open("sources.bundle", "rb") as file:
            content = file.read()
        index_start = content.find(b"\n") + 1
        self._start = content.find(b"\n", index_start) + 1
        self._index = json.loads(content[index_start : self._start])
        self._content = content

    def mount(self, *_options: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._index:
            raise OSError(_NOT_FOUND)
        return (_FILE if self._index[path] else _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        start, end = self._index[path]
        return io.BytesIO(self._content[self._start + start : self._start + end])

    def copy_out(self, folder: str) -> None:
        if "/" + folder in self._index:
            os.mkdir(folder)
            for path in self._index:
                if path.startswith("/" + folder + "/"):
                    with open(path[1:], "wb") as file:
                        file.write(self.open(path, "rb").getvalue())


_bundle = _Bundle()
_bundle.copy_out("lang")
vfs.mount(_bundle, "/app")
sys.path.insert(0, "/app")
