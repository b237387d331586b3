from typing import Any

class _Config:
    wasm: str  # set by ui.workers.launch

class _Worker:
    onmessage: Any
    def postMessage(self, message: str, /) -> None: ...

config: _Config
xworker: _Worker
