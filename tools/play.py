"""``python3 -m tools play``: serve the site, built again on the first reload after an edit."""

import os
import subprocess
import sys
import traceback
from http import HTTPStatus
from threading import Lock, Thread

from mines_and_stones.server import Handler, Server, listen, parse_options, serve
from tools.accelerator import build as accelerator
from tools.build import accelerator_path, site_files
from tools.environment import ROOT, ToolError, digest, node_modules, say
from tools.site import one_file, service_worker

_WATCHED = ("*.*", "engine/**/*.py", "ui/**/*.py", "static/**/*")


class _LiveServer(Server):
    """Serves the last build that worked."""

    def __init__(self, port: int) -> None:
        # Even with no build, a release's service worker has to be replaced for the error to show.
        super().__init__({"sw.js": service_worker.render("live", {}, live=True)}, port, _Handler)
        self._built_from = ""
        self._building, self._compiling = Lock(), Lock()
        self._searches: set[str] = set()
        self._compiler: Thread | None = None

    def rebuild(self) -> str | None:
        """Bring the files up to date with the source, or else return the cause."""
        with self._building:
            try:
                if (source := _source_digest()) != self._built_from:
                    self._build()
                    self._built_from = source
                return None
            except (ToolError, OSError) as error:
                cause = str(error)
            except Exception:  # noqa: BLE001 - whatever an edit breaks, the next may mend
                cause = traceback.format_exc()
        say(cause)
        return cause

    def as_one_file(self) -> bytes:
        """Waits for the compiled search, which a downloaded file could not get later."""
        if self._compiler:
            self._compiler.join()
        return one_file.render(dict(self.files))

    def _build(self) -> None:
        is_compiled, search = accelerator.cached() is not None, accelerator_path()
        self.files = site_files(compile_search=is_compiled, live=True)
        if not is_compiled and search not in self._searches:
            self._searches.add(search)
            self._compiler = Thread(target=self._compile_meanwhile, args=(search,), daemon=True)
            self._compiler.start()

    def _compile_meanwhile(self, search: str) -> None:
        """The page plays on the interpreted search, and keeps looking for this file."""
        with self._compiling:
            if search == accelerator_path():
                say("You can play now. Gomoku's computer gets faster once its search is compiled.")
                # In a new process, because the compiler imports some of what it compiles.
                subprocess.run([sys.executable, "-m", "tools.play"], cwd=ROOT, check=False)
        with self._building:
            if search != accelerator_path():
                self._searches.discard(search)
            elif compiled := accelerator.cached():
                self.files = {**self.files, search: compiled.read_bytes()}
                say("The compiled search is ready.")


class _Handler(Handler):
    server: _LiveServer

    def answer(self, path: str) -> None:
        if path == "reload":  # for static/sw-live.js
            self.send_response(HTTPStatus.SEE_OTHER)
            self.send_header("Location", "/")
            self.end_headers()
        elif path in ("index.html", one_file.NAME) and (cause := self.server.rebuild()):
            text = f"The site could not be built. Fix this, then reload.\n\n{cause}\n"
            self.send(HTTPStatus.INTERNAL_SERVER_ERROR, "error.txt", text.encode(errors="replace"))
        elif path == one_file.NAME:
            self.send(HTTPStatus.OK, path, self.server.as_one_file())
        else:
            super().answer(path)


def _source_digest() -> str:
    paths = sorted(path for pattern in _WATCHED for path in ROOT.glob(pattern) if path.is_file())
    return digest(*(part for path in paths for part in (bytes(path), path.read_bytes())))


def _compile_search() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    before, target = accelerator.source_hash(), None
    try:
        target = accelerator.compile_search()
    except ToolError as error:
        say(f"{error}\nGomoku's computer goes on with the interpreted search.")
    if target and accelerator.source_hash() != before:
        target.unlink()  # Edited meanwhile, so this may not be the source that it is named after.


def main(arguments: list[str]) -> int:
    options = parse_options("python3 -m tools play", arguments)
    node_modules()  # No edit mends a missing Node, so that ends the command.
    server = listen(_LiveServer, options.port)
    server.rebuild()
    return serve(server, open_browser=not options.no_open)


if __name__ == "__main__":
    try:
        _compile_search()
    except KeyboardInterrupt:
        sys.exit(130)
