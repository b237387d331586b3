"""Starts a worker, and connects its runner to the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from polyscript import config, xworker
from pyscript.ffi import create_proxy

from ui.worker_side.runner import Runner

if TYPE_CHECKING:
    from typing import Any


async def start_solver() -> None:
    __import__("engine.mines.jobs")  # now, so that no question waits for it

    _serve(None)


start_pyodide = start_solver  # with no compiled core, it interprets the Gomoku search too


async def start_accelerator() -> None:
    response = await js.fetch(config.wasm)
    code = await response.arrayBuffer()
    # `python3 -m tools play` serves an empty file until its first compile is done.
    if response.ok and code.byteLength:
        compiled = await js.WebAssembly.instantiate(code)
        _serve(compiled.instance.exports)


def _serve(core: Any) -> None:
    def clock() -> float:
        return float(js.performance.now())

    def make_searcher() -> Any:
        from engine.gomoku.searcher import Searcher

        return Searcher(core, clock)

    runner = Runner(xworker.postMessage, clock, make_searcher)
    # Between slices the worker returns to its event loop, where a cancel can reach it and
    # MicroPython collects garbage. A message to itself brings it back sooner than a timer would.
    wakeup = js.MessageChannel.new()

    is_scheduled = False

    def schedule_slice() -> None:
        nonlocal is_scheduled
        if runner.is_busy and not is_scheduled:
            is_scheduled = True
            wakeup.port2.postMessage(0)

    def on_wakeup(_event: Any) -> None:
        nonlocal is_scheduled
        is_scheduled = False
        runner.run_slice()
        schedule_slice()

    def on_order(event: Any) -> None:
        runner.receive(event.data)
        schedule_slice()

    wakeup.port1.onmessage = create_proxy(on_wakeup)
    xworker.onmessage = create_proxy(on_order)
    xworker.postMessage('{"kind": "ready"}')
