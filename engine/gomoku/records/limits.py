"""How much of a record is read."""

from __future__ import annotations

from ...errors import InputError

MAX_BYTES = 1024 * 1024
MAX_MOVES = 10000
MOVES_A_STEP = 50
MAX_NESTING = 500  # some programs nest every move, and a game has up to 400


def too_large() -> InputError:
    return InputError("gomoku.read.too-large", "a record can have up to 1 MB", limit=1)


def too_many_moves(line: int) -> InputError:
    message = f"line {line}: a record can have up to {MAX_MOVES} moves"
    return InputError("gomoku.read.too-many", message, line=line, limit=MAX_MOVES)


def too_deep(line: int) -> InputError:
    message = f"line {line}: variations can be nested up to {MAX_NESTING} deep"
    return InputError("gomoku.read.too-deep", message, line=line, limit=MAX_NESTING)


def foreign() -> InputError:
    message = "this is not a Gomoku record in SGF or PSQ, nor a list of moves"
    return InputError("gomoku.read.foreign", message)
