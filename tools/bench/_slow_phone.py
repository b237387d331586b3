"""A slow link and a slow processor that reach workers too, which Chromium's throttling does not."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from threading import Event, Lock, Thread

from playwright.sync_api import Browser

SLOWDOWN = 4
_LATENCY_S = 0.15
_BYTES_A_SECOND = 1.6e6 / 8
_PACKET_BYTES = 2800
_RUN_S = 0.002


class SlowLink:
    """Each response is 150 ms late, and all share 1.6 Mbit/s, a packet each in turn."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._free_at = 0.0

    def __call__(self, output: BufferedIOBase, content: bytes) -> None:
        time.sleep(_LATENCY_S)
        for start in range(0, len(content), _PACKET_BYTES):
            packet = content[start : start + _PACKET_BYTES]
            with self._lock:
                begins = max(self._free_at, time.monotonic())
                arrives = self._free_at = begins + len(packet) / _BYTES_A_SECOND
            time.sleep(max(arrives - time.monotonic(), 0))
            output.write(packet)


@contextmanager
def slow_processor(browser: Browser) -> Iterator[None]:
    """Suspends the open pages' processes, with their workers, for 6 ms of every 8. POSIX only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    done = Event()

    def send(number: signal.Signals) -> None:
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, number)

    def throttle() -> None:
        while not done.is_set():
            started = time.monotonic()
            time.sleep(_RUN_S)
            send(signal.SIGSTOP)
            time.sleep((SLOWDOWN - 1) * (time.monotonic() - started))
            send(signal.SIGCONT)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
