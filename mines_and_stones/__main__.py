"""``mines-and-stones [--port N] [--no-open]``"""

import sys
from pathlib import Path

from .server import Server, listen, parse_options, serve

_SITE = Path(__file__).with_name("site")


def main() -> int:
    options = parse_options("mines-and-stones", sys.argv[1:])
    paths = [path for path in _SITE.rglob("*") if path.is_file()]
    if not paths:
        sys.exit("This copy has no built site. In a checkout, run: python3 -m tools play")
    files = {path.relative_to(_SITE).as_posix(): path.read_bytes() for path in paths}
    server = listen(lambda port: Server(files, port), options.port)
    return serve(server, open_browser=not options.no_open)


if __name__ == "__main__":
    sys.exit(main())
