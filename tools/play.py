"""``python3 -m tools play``: build the site, serve it and open the browser."""

import os
from threading import Thread

from mines_and_stones.server import listen, parse_options, serve
from tools.accelerator import build as accelerator
from tools.build import accelerator_path, compiled_search, site_files
from tools.environment import say
from tools.site.sources import Files


def main(arguments: list[str]) -> int:
    options = parse_options("python3 -m tools play", arguments)
    is_compiled = accelerator.cached() is not None
    site = site_files(compile_search=is_compiled)
    server = listen(site, options.port)
    if not is_compiled:
        Thread(target=_compile_meanwhile, args=(site, accelerator_path()), daemon=True).start()
    return serve(server, open_browser=not options.no_open)


def _compile_meanwhile(site: Files, path: str) -> None:
    """The page plays on the interpreted search, and keeps looking for this file."""
    if hasattr(os, "nice"):
        os.nice(10)
    say("You can play now. Gomoku's computer gets faster once its search is compiled.")
    if code := compiled_search():
        site[path] = code
        say("The compiled search is ready.")
