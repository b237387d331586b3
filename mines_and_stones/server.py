"""Serves the site from memory, on loopback. ``python3 -m tools play`` uses this too."""

import argparse
import errno
import os
import sys
import webbrowser
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from threading import Thread
from typing import Any, TypeVar
from urllib.parse import unquote

# The browser keeps games and rankings by port, so the usual one must not change.
DEFAULT_PORT = 8615

# Stated here because the system's own table may be wrong, as it often is on Windows.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def content_type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        self.answer(unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html")

    def answer(self, path: str) -> None:
        content = self.server.files.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send(HTTPStatus.OK, path, content)

    def send(self, status: HTTPStatus, path: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET  # noqa: N815 - http.server's name

    def log_message(self, *_: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """``files`` may be replaced while it runs."""

    allow_reuse_address = os.name != "nt"  # There it would share a port that is in use.
    request_queue_size = 64

    def __init__(
        self,
        files: Mapping[str, bytes],
        port: int,
        handler: type[BaseHTTPRequestHandler] = Handler,
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files

    def server_bind(self) -> None:
        # HTTPServer's own looks up this host's name, which can take half a minute on macOS.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


_Server = TypeVar("_Server", bound=Server)


def parse_options(program: str, arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=program, description="Serve Mines & Stones on this computer and open the browser."
    )
    parser.add_argument(
        "--port", type=_port, metavar="N", help=f"default {DEFAULT_PORT}; 0 takes any free port"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    return parser.parse_args(arguments)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"must be a number from 0 to 65535, not {text!r}")
    return int(text)


def listen(server_on: Callable[[int], _Server], port: int | None) -> _Server:
    """Take the port, or exit saying why not. With no port given, a busy default is passed over."""
    try:
        return server_on(DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            reason = f"Cannot serve on port {port or DEFAULT_PORT}: {error.strerror}."
            sys.exit(f"{reason} Choose another with --port.")
    print(
        f"Port {DEFAULT_PORT} is in use, so another is taken. "
        "The browser keeps games and rankings apart for each port.",
        file=sys.stderr,
    )
    return server_on(0)


def serve(server: Server, open_browser: bool) -> int:
    """Serve until Ctrl+C."""
    url = f"http://127.0.0.1:{server.server_port}/"
    print(f"Mines & Stones is at {url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with server:
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
    return 0
