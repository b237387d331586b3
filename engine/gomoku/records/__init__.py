"""The records that players exchange: SGF, Piskvork's PSQ, position strings and our links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import text as texts
from ...errors import InputError
from ...steps import finish
from ..rules import RENJU_SIZE
from .limits import MAX_BYTES, too_large
from .opened import Assumed, OpenedGame

if TYPE_CHECKING:
    from ...steps import Steps
    from ..game import GomokuRecord

__all__ = ["OpenedGame", "read", "read_in_steps", "write"]


def read(
    data: bytes | str, size: int = RENJU_SIZE, rule: str = "", likely_rule: str = ""
) -> OpenedGame:
    """Open a file or pasted text in any of the formats, told by its content; or raise InputError.

    ``size`` and ``rule`` are for a record that does not state its own. With no ``rule`` either,
    it gets the one that lets the most of its moves be played, ``likely_rule`` for choice.
    """
    return finish(read_in_steps(data, size, rule, likely_rule))


def read_in_steps(data: bytes | str, size: int, rule: str, likely_rule: str) -> Steps[OpenedGame]:
    if len(data) > MAX_BYTES:
        raise too_large()
    declared = "" if isinstance(data, str) else _declared_encoding(bytes(data))
    return (yield from _read(texts.decode(data, declared), Assumed(size, rule, likely_rule)))


def write(record: GomokuRecord, form: str) -> str:
    """The record as ``sgf``, ``psq`` or ``txt``; InputError if that format cannot hold it.

    SGF takes the whole tree, the others the line being followed.
    """
    from . import positions, psq, sgf_writer

    writers = {"sgf": sgf_writer.write, "psq": psq.write, "txt": positions.write}
    return writers[form](record)


def _declared_encoding(data: bytes) -> str:
    """The value of SGF's CA property, if there is one."""
    start = data.find(b"CA[") + 3
    value = data[start : start + 40].split(b"]")[0] if start >= 3 else b""
    return "".join([chr(byte) for byte in value if 32 < byte < 127])


def _read(text: str, assumed: Assumed) -> Steps[OpenedGame]:
    from . import positions, psq, sgf_reader, sgf_syntax

    if not text.strip():
        raise InputError("gomoku.read.empty", "there is nothing to read")
    if psq.recognises(text):
        return (yield from psq.read(text, assumed))
    if sgf_syntax.recognises(text):
        return (yield from sgf_reader.read(text, assumed))
    return (yield from positions.read(text, assumed))
