"""A loopback stand-in for GitHub Pages, for tests and benchmarks, that can be made to misbehave."""

import gzip
from collections.abc import Callable, Mapping
from fnmatch import fnmatch
from functools import cache
from http import HTTPStatus
from io import BufferedIOBase
from threading import Event, Thread
from typing import Literal, Self

from mines_and_stones.server import Handler, Server, content_type

SUB_PATH = "/some/project/"

Fault = Literal["fail", "stall", "cut"]
"""Answer 503; send half and wait; send half and hang up."""


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class _PagesHandler(Handler):
    server: "Host"

    def do_GET(self) -> None:  # noqa: N802 - http.server's name
        host = self.server
        path = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        host.requests.append(path)
        content = host.files.get(path)
        faults = [fault for pattern, fault in host.faults.copy().items() if fnmatch(path, pattern)]
        if content is None or "fail" in faults:
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE if faults else HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        if host.compress:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", content_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", host.cache_control)
        self.end_headers()
        host.send(self.wfile, content[: len(content) // 2] if faults else content)
        if "stall" in faults:
            host.stopped.wait()


class Host(Server):
    """Serves ``files`` under a sub-path, with ten-minute caching, from the moment it is made."""

    def __init__(self, files: Mapping[str, bytes], port: int = 0, compress: bool = False) -> None:
        super().__init__(files, port, _PagesHandler)
        self.compress = compress
        self.cache_control = "max-age=600"
        self.faults: dict[str, Fault] = {}  # by pattern of paths, such as "*.wasm"
        self.send: Callable[[BufferedIOBase, bytes], object] = lambda out, body: out.write(body)
        self.requests: list[str] = []
        self.stopped = Event()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
