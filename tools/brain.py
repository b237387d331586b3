"""``python3 -m tools brain``: the Piskvork brain on the compiled search."""

from engine.gomoku.brain import serve
from tools.accelerator import compiled_searcher


def main(arguments: list[str]) -> int:
    return serve(compiled_searcher, "python3 -m tools brain", arguments)
