"""A game as the fields of a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from .game import new_record
from .move_list import occupied, read_moves
from .notation import cell_name, write_moves
from .rules import BLACK, COLOURS, HUMAN, RENJU, RENJU_SIZE, other
from .state import State
from .swap2 import ADD_TWO, PLACE_TWO

if TYPE_CHECKING:
    from ..aliases import Cell
    from .game import Game, GomokuRecord

FIELDS = ("size", "rule", "opponent", "colour", "opening", "minutes", "increment", "turn")
STONE_FIELDS = ("black", "white", "moves")
LINK_FIELDS = FIELDS + STONE_FIELDS + ("pending",)


def read_link(fields: dict[str, str], default_size: int = RENJU_SIZE) -> GomokuRecord:
    """The game that a link starts. An InputError names the field that is wrong."""
    settings: dict[str, object] = {name: fields[name] for name in FIELDS if name in fields}
    is_renju = fields.get("rule", "").strip().lower() == RENJU
    settings.setdefault("size", RENJU_SIZE if is_renju else default_size)
    record = new_record(settings)
    is_pending = record.settings["opening"] == "swap2" and "pending" in fields
    for field in STONE_FIELDS:
        try:
            _add_stones(record, field, fields.get(field, ""), is_pending)
        except InputError as error:
            details = dict(error.details, field=field)
            raise InputError(error.code, f"{field}: {error}", **details) from None
    if is_pending and fields["pending"] == ADD_TWO and len(record.moves) == 3:
        record.add(ADD_TWO, None, 0)
    record.preset = bool(record.moves)
    return record


def write_link(game: Game) -> str:
    """The query that gives the current position, by its moves where they can tell it."""
    record, state = game.record, game.state
    fields = [("size", game.size), ("rule", game.settings["rule"])]
    fields.append(("opponent", HUMAN if game.is_by_link else game.settings["opponent"]))
    if state.opening.stage:
        fields += [("opening", "swap2"), ("pending", _pending(state))]
    if game.computer_seat == state.opening.seat_of(BLACK):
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


def alternating_moves(record: GomokuRecord, place: int | None = None) -> list[Cell | None] | None:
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


def _pending(state: State) -> str:
    """The stones tell how far Swap2 has come, but for a choice to add two that has none yet."""
    return ADD_TWO if state.opening.stage == PLACE_TWO else "1"


def _add_stones(record: GomokuRecord, field: str, text: str, is_pending: bool) -> None:
    size = record.settings["size"]
    cells = read_moves(text, size, record.settings["turn"])
    if not cells:
        return
    if not is_pending:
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
        steps = [(ADD_TWO, None)] if ADD_TWO in state.opening.choices else []
        for kind, point in steps + [(state.turn, cell)]:
            if not state.allows(kind, point):
                message = f"move {number} cannot be made before Swap2 has settled the colours"
                raise InputError("gomoku.read.after-swap2", message, move=number)
            record.add(kind, point, 0)
            state.apply(kind, point)
    if field in COLOURS:
        record.layout[field] = [cell for cell in cells if cell is not None]
