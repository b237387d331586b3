"""The text of ``static/puzzles/``: ``[group]`` lines, each followed by its puzzles, one a line.

A puzzle is its id and then its game's own fields, all separated by spaces.
"""

from __future__ import annotations

from .errors import InputError


class Entry:
    """One puzzle, still as text. ``number`` is its place in its group, from 1."""

    def __init__(self, identity: str, group: str, number: int, fields: list[str]) -> None:
        self.id = identity
        self.group = group
        self.number = number
        self.fields = fields


def read_entries(text: str) -> list[Entry]:
    """The puzzles in the order in which they are meant to be tried."""
    entries: list[Entry] = []
    group, number = "", 0
    for line in text.split("\n"):
        words = line.split()
        if not words or words[0] == "#":
            continue
        if words[0].startswith("["):
            group, number = words[0][1:-1], 0
        elif group and len(words) > 1:
            number += 1
            entries.append(Entry(words[0], group, number, words[1:]))
        else:
            raise InputError("puzzles.damaged", f"this is not a puzzle: {line[:40]}")
    if not entries:
        raise InputError("puzzles.damaged", "there are no puzzles")
    return entries
