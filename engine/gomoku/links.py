"""A game as the fields of a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from .game import new_record
from .move_list import occupied, read_moves
from .notation import cell_name, write_moves
from .rules import BLACK, COLOURS, HUMAN, RENJU, RENJU_SIZE, other
from .state import State

if TYPE_CHECKING:
    from ..aliases import Cell
    from ..record import Record
    from .game import Game

FIELDS = ("size", "rule", "opponent", "colour", "opening", "minutes", "increment", "turn")
STONE_FIELDS = ("black", "white", "moves")


def read_link(fields: dict[str, str], default_size: int = RENJU_SIZE) -> Record:
    """The game that a link starts. An InputError names the field that is wrong."""
    settings: dict[str, object] = {name: fields[name] for name in FIELDS if name in fields}
    is_renju = fields.get("rule", "").strip().lower() == RENJU
    settings.setdefault("size", RENJU_SIZE if is_renju else default_size)
    record = new_record(settings)
    for field in STONE_FIELDS:
        try:
            _add_stones(record, field, fields.get(field, ""))
        except InputError as error:
            details = dict(error.details, field=field)
            raise InputError(error.code, f"{field}: {error}", **details) from None
    return record


def write_link(game: Game) -> str:
    """The query that gives the current position, by its moves where they can tell it."""
    record, state = game.record, game.state
    fields = [("size", game.size), ("rule", game.settings["rule"])]
    settled = not state.opening.stage
    fields.append(("opponent", game.settings["opponent"] if settled else HUMAN))
    if settled and game.computer_seat == state.opening.seat_of(BLACK):
        fields.append(("colour", other(BLACK)))
    moves = alternating_moves(record)
    turn = state.turn if moves is None else game.settings["turn"]
    for colour in COLOURS:
        cells = state.board.cells(colour) if moves is None else record.layout.get(colour)
        if cells:
            fields.append((colour, write_moves(cells, game.size)))
    if turn != BLACK:
        fields.append(("turn", turn))
    if moves:
        fields.append(("moves", write_moves(moves, game.size)))
    return "&".join([f"{name}={value}" for name, value in fields])


def alternating_moves(record: Record, place: int | None = None) -> list[Cell | None] | None:
    """The stones and passes up to a move; None unless the colours simply took turns."""
    moves = []
    turn = record.settings["turn"]
    for move in record.line(place):
        if move.kind == turn:
            moves.append(move.cell)
            turn = other(turn)
        elif move.kind in COLOURS or move.cell is not None:
            return None
    return moves


def _add_stones(record: Record, field: str, text: str) -> None:
    size = record.settings["size"]
    cells = read_moves(text, size, record.settings["turn"])
    if not cells:
        return
    record.settings["opening"] = "free"
    state = State(record.settings, record.layout)
    for number, cell in enumerate(cells, 1):
        if cell is not None and not state.is_empty(cell):
            raise occupied(number, cell_name(cell, size))
        if field in COLOURS:
            continue
        if state.is_over:
            message = f"move {number} comes after the end of the game"
            raise InputError("gomoku.read.after-end", message, move=number)
        record.add(state.turn, cell, 0)
        state.apply(state.turn, cell)
    if field in COLOURS:
        record.layout[field] = [cell for cell in cells if cell is not None]
