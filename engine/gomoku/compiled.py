"""Runs the compiled search on Wasmtime. The wheel's ``pbrain-mines-and-stones`` is its ``main``."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import wasmtime

from .brain import serve, wall_clock
from .search.layout import MEMORY_SIZE
from .searcher import Searcher

INSTALLED = Path(__file__).with_name("search.wasm")  # only the wheel has it there


@cache
def _module(path: Path) -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module.from_file(engine, str(path))


class WasmCore:
    """One instance of the accelerator, with the functions of ``search/entry.py`` as attributes."""

    def __init__(self, path: Path = INSTALLED) -> None:
        engine, module = _module(path)
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = self._exports["memory"]
        self.bytes_used: int = memory.data_len(self._store)
        start = ctypes.addressof(memory.data_ptr(self._store).contents)
        # The memory never grows, so these views stay valid. They are far quicker than calls.
        self.mem: Any = (ctypes.c_int32 * MEMORY_SIZE).from_address(start + self.storage_address())
        self.peek = self.mem.__getitem__
        self.poke = self.mem.__setitem__
        self._shorts = start + self.shorts_address()

    def poke_weights(self, address: int, *values: int) -> None:
        (ctypes.c_int16 * len(values)).from_address(self._shorts + 2 * address)[:] = list(values)

    def __getattr__(self, name: str) -> Callable[..., int]:
        return partial(self._exports[name], self._store)


def main() -> int:
    if not INSTALLED.exists():
        sys.exit("This copy has no compiled search. In a checkout, use: python3 -m tools brain")
    return serve(lambda: Searcher(WasmCore(), wall_clock), "pbrain-mines-and-stones", sys.argv[1:])
