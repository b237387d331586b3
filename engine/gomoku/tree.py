"""Changes to the shape of a record's tree. Each renumbers the moves, so make a new Game after."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..record import START, Move, Record

if TYPE_CHECKING:
    from collections.abc import Iterable


def promoted(record: Record, place: int) -> Record:
    """The record with the line to move ``place`` as its main line."""
    line = record.path(place)
    on_line = set(line)
    return rebuilt(record, line + [i for i in range(len(record.moves)) if i not in on_line])


def pruned(record: Record, place: int) -> Record:
    """The record without move ``place`` and all that follows from it."""
    return rebuilt(record, [index for index in range(len(record.moves)) if index != place])


def rebuilt(record: Record, indices: Iterable[int]) -> Record:
    """A copy with these moves in this order, less any whose parent is not there before it."""
    copy = Record(record.game, dict(record.settings), record.id)
    copy.layout = dict(record.layout)
    copy.notes = dict(record.notes)
    copy.elapsed = record.elapsed
    renumbered = {START: START}
    for index in indices:
        move = record.moves[index]
        if move.parent in renumbered:
            renumbered[index] = len(copy.moves)
            copy.moves.append(Move(move.kind, move.cell, move.time, renumbered[move.parent]))
            copy.moves[-1].comment = move.comment

    def nearest(place: int) -> int:
        while place not in renumbered:
            place = record.moves[place].parent
        return renumbered[place]

    copy.current = nearest(record.current)
    copy.notes["tip"] = nearest(record.notes.get("tip", START))
    return copy


def main_line(record: Record) -> list[int]:
    """The indices of the line that always takes the first branch."""
    line = []
    place = START
    for index, move in enumerate(record.moves):
        if move.parent == place:
            line.append(index)
            place = index
    return line
