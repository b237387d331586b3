"""Runs the compiled search in this process, on Wasmtime."""

import ctypes
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import wasmtime

from engine.gomoku.search.layout import MEMORY_SIZE
from tools.accelerator import build


@cache
def _module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module.from_file(engine, str(build.compile_search()))


class CompiledCore:
    """One instance of the accelerator, with the functions of ``search/entry.py`` as attributes."""

    def __init__(self) -> None:
        engine, module = _module()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = self._exports["memory"]
        self.bytes_used: int = memory.data_len(self._store)
        start = ctypes.addressof(memory.data_ptr(self._store).contents)
        # The memory never grows, so this view stays valid. It is far quicker than a call.
        self.mem: Any = (ctypes.c_int32 * MEMORY_SIZE).from_address(start + self.storage_address())
        self.peek = self.mem.__getitem__
        self.poke = self.mem.__setitem__

    def __getattr__(self, name: str) -> Callable[..., int]:
        return partial(self._exports[name], self._store)
