"""``python3 -m tools play``: build the site, serve it and open the browser."""

from mines_and_stones.server import listen, parse_options, serve
from tools.build import site_files


def main(arguments: list[str]) -> int:
    options = parse_options("python3 -m tools play", arguments)
    return serve(listen(site_files(), options.port), open_browser=not options.no_open)
