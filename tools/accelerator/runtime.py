"""The compiled search of today's source, in this process."""

from engine.gomoku.compiled import WasmCore
from tools.accelerator import build


class CompiledCore(WasmCore):
    def __init__(self) -> None:
        super().__init__(build.compile_search())
