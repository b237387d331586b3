"""SGF's grammar: text in, nodes out. It knows nothing of any game.

It works on UTF-8 bytes, because MicroPython takes linear time to index a string.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import InputError
from ...record import START
from ...text import without_controls
from .limits import MAX_MOVES, MAX_NESTING, too_deep, too_many_moves

if TYPE_CHECKING:
    from ...steps import Steps

_BYTES_A_STEP = 1000
_OPEN, _CLOSE, _NODE, _VALUE, _BACKSLASH, _NEWLINE, _SPACE = b"();[\\\n "


class Node:
    """One node's properties. ``parent`` is an index into the list of nodes, or START."""

    def __init__(self, parent: int, line: int) -> None:
        self.parent = parent
        self.line = line
        self._values: dict[str, list[str]] = {}
        self._lines: dict[str, int] = {}

    def add(self, name: str, value: str, line: int) -> None:
        self._values.setdefault(name, []).append(value)
        self._lines.setdefault(name, line)

    def values(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def line_of(self, name: str) -> int:
        return self._lines[name]

    def text(self, name: str) -> str:
        """The property's first value, without the white space around it."""
        values = self.values(name)
        return values[0].strip() if values else ""


def recognises(text: str) -> bool:
    return _find_tree(text.encode(), 0) >= 0


def parse(text: str) -> Steps[tuple[list[Node], bool]]:
    """The nodes of the first game, parents first, and whether another game follows it."""
    data = text.encode()
    at = _find_tree(data, 0)
    line = data[:at].count(b"\n") + 1
    nodes: list[Node] = []
    forks: list[int] = []  # the node that each open bracket hangs from
    current = START
    in_node = False
    name = ""
    name_is_used = True
    pause = 0
    while at < len(data):
        if at > pause:
            pause = at + _BYTES_A_STEP
            yield at / len(data)
        byte = data[at]
        at += 1
        if byte <= _SPACE:
            line += byte == _NEWLINE
        elif byte == _VALUE and in_node and name:
            end = _value_end(data, at, line)
            nodes[-1].add(_identifier(name), _unescape(data[at:end]), line)
            line += data[at:end].count(b"\n")
            at, name_is_used = end + 1, True
        elif byte < 128 and _is_name_part(chr(byte)) and in_node and len(name) < 64:
            name, name_is_used = ("" if name_is_used else name) + chr(byte), False
        elif byte not in (_OPEN, _CLOSE, _NODE) or not name_is_used:
            raise syntax_error(line)
        else:
            name, in_node = "", byte == _NODE
            if byte == _NODE:
                nodes.append(Node(current, line))
                current = len(nodes) - 1
            elif byte == _OPEN:
                forks.append(current)
            else:
                current = forks.pop()
                if not forks:
                    return nodes, _find_tree(data, at) >= 0
            if len(forks) > MAX_NESTING:
                raise too_deep(line)
            if len(nodes) > MAX_MOVES + 1:
                raise too_many_moves(line)
    raise _cut_short(line)


def escape(text: str) -> str:
    """A property's value. Control characters become spaces: a NUL ends the file for C readers."""
    return without_controls(text, keep="\t\n\r").replace("\\", "\\\\").replace("]", "\\]")


def syntax_error(line: int) -> InputError:
    return InputError("gomoku.read.syntax", f"line {line}: this is not valid SGF", line=line)


def _cut_short(line: int) -> InputError:
    message = f"line {line}: the record is cut short, or a bracket is not closed"
    return InputError("gomoku.read.cut", message, line=line)


def _find_tree(data: bytes, start: int) -> int:
    """Where the next game opens, or -1. Mail and forums put text around a record."""
    for _ in range(100):
        start = data.find(b"(", start) + 1
        if not start:
            break
        if data[start : start + 200].lstrip().startswith(b";"):
            return start - 1
    return -1


def _is_name_part(character: str) -> bool:
    return character.isalpha() or character.isdigit()


def _identifier(name: str) -> str:
    """Old files spell names out, as in AddBlack, where only the capitals count."""
    if name.isupper():
        return name
    return "".join([letter for letter in name if not letter.islower()]) or name.upper()


def _value_end(data: bytes, start: int, line: int) -> int:
    end = start - 1
    while True:
        end = data.find(b"]", end + 1)
        if end < 0:
            raise _cut_short(line)
        before = end
        while data[before - 1] == _BACKSLASH:
            before -= 1
        if (end - before) % 2 == 0:
            return end


def _unescape(value: bytes) -> str:
    parts = value.decode().split("\\\\")
    return "\\".join([part.replace("\\\n", "").replace("\\", "") for part in parts])
