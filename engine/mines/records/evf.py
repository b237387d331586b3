"""EVF, the binary replay of Metasweeper and ms-toollib. Versions 0 to 4 are read, 4 is written."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from ... import text
from ..figures import three_bv
from ..game import CHORD, CLICK_CHORD, DIGITS, FLAG, MARK, OPEN, unplayed
from . import gestures
from .binary import Cursor
from .content import (
    EVENTS_A_STEP,
    MAX_EVENTS,
    PROGRAM,
    Content,
    check_sides,
    one_line,
    refusal,
    too_long,
)
from .mouse import Mouse

if TYPE_CHECKING:
    from ...steps import Steps
    from ..game import Game, MinesRecord
    from .mouse import Event

_NAME = "EVF"
_VERSION = 4
_KINDS = ("", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")
_END, _PAUSE, _END_UNSIGNED = 0, 255, 255
_GAME_EVENTS = (81, 82, 83, 99)
_CELL_LOOKS = tuple(range(100, 122))
_NUMBER_METRIC, _TEXT_METRIC = 200, 201
_WON, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
_STANDARD, _NO_GUESS = 0, 5
_RECURSIVE_MODES = range(11, 17)
_LEAST_CELL_SIZE = 5
# In version 4, the bytes of each event but a text.
_SIZES = {_PAUSE: 3, _NUMBER_METRIC: 12}
_SIZES.update(dict.fromkeys(range(1, len(_KINDS)), 6))
_SIZES.update(dict.fromkeys(_GAME_EVENTS, 2))
_SIZES.update(dict.fromkeys(_CELL_LOOKS, 4))


def could_start(data: bytes) -> bool:
    """Whether the version, the flags and the size make sense, as far as they are there."""
    version = data[0]
    size_at = 3 if version >= 3 else 2
    if version > _VERSION or any(flags & 0x07 for flags in data[1:size_at]):
        return False
    if len(data) < size_at + 5:
        return True
    rows, cols, mines, cell_size = struct.unpack_from(">BBHB", data, size_at)
    return bool(mines < rows * cols and cell_size >= _LEAST_CELL_SIZE)


def read(data: bytes) -> Steps[Content]:
    cursor = Cursor(data, _NAME)
    version, summary = cursor.take(2)
    cursor.take(1 if version >= 3 else 0)
    height, width, count, cell_size, mode, _ = cursor.unpack(">BBHBHH", 9)
    check_sides(width, height)
    time = cursor.number(4 if version == 4 else 3)
    program, player = _read_names(cursor, version, summary)
    bitmap = cursor.take((width * height + 7) // 8)
    mined = [index for index in range(width * height) if bitmap[index >> 3] & 0x80 >> (index & 7)]
    content = Content(_NAME, width, height, [divmod(index, width) for index in mined])
    content.check_count(count)
    events_at = cursor.offset
    # Writers disagree on what the question-mark bit means, so the stated result decides.
    for marks in (False, True):
        mouse = Mouse(content, cell_size, marks)
        cursor.offset = events_at
        yield from (_read_events if version == 4 else _read_old_events)(cursor, mouse)
        if mouse.game.status == "won" or not summary & _WON:
            return mouse.finish(player, program, time)
    if mode in _RECURSIVE_MODES:
        raise refusal("rule", rule=f"EVF mode {mode}")
    raise refusal("other-rules")


def _read_names(cursor: Cursor, version: int, summary: int) -> tuple[str, str]:
    """The program and the player."""
    if version < 4:
        names = [cursor.until(b"\0") for _ in range(8 if version >= 2 else 7)]
        return text.decode(names[0]), text.decode(names[1])
    cursor.take(18)  # country, start and end
    names = [cursor.until(b"\0") for _ in range(6 if summary & _TRANSCODED else 4)]
    cursor.take(cursor.number(2))  # the device's id
    return text.decode(names[0]), text.decode(names[-3])


def _read_old_events(cursor: Cursor, mouse: Mouse) -> Steps[None]:
    cursor.check_length(dict.fromkeys(range(1, len(_KINDS)), 8))
    for count in range(MAX_EVENTS + 1):
        if not count % EVENTS_A_STEP:
            yield cursor.share
        code = cursor.take(1)[0]
        if code in (_END, _END_UNSIGNED):
            cursor.take(32 if code == _END else 0)
            return
        if code >= len(_KINDS):
            raise refusal("event", format=_NAME, offset=cursor.offset - 1)
        high, low, x, y = cursor.unpack(">BHHH", 7)
        mouse.take(high << 16 | low, _KINDS[code], x, y)
    raise too_long()


def _read_events(cursor: Cursor, mouse: Mouse) -> Steps[None]:
    for _ in range(cursor.number(2)):
        cursor.until(b"\0")  # a custom metric's name
    time = x = y = 0
    cursor.check_length(_SIZES)
    for count in range(MAX_EVENTS + 1):
        if not count % EVENTS_A_STEP:
            yield cursor.share
        code = cursor.take(1)[0]
        if code == _END:
            cursor.take(cursor.number(2))  # the checksum
            return
        if code < len(_KINDS):
            wait, across, down = cursor.unpack(">Bhh", 5)
            time, x, y = time + wait, x + across, y + down
            mouse.take(time, _KINDS[code], x, y)
        else:
            time += _skip_event(cursor, code)
    raise too_long()


def _skip_event(cursor: Cursor, code: int) -> int:
    """Pass over an event that is not the mouse's, and return the time that it took."""
    if code == _PAUSE:
        return cursor.number(2)
    if code in _GAME_EVENTS:
        return cursor.number(1)
    if code in _CELL_LOOKS:
        return cursor.take(3)[0]
    if code == _NUMBER_METRIC:
        return cursor.take(11)[0]
    if code == _TEXT_METRIC:
        wait = cursor.take(3)[0]
        cursor.until(b"\0")
        return wait
    raise refusal("event", format=_NAME, offset=cursor.offset - 1)


def write(game: Game, player: str = "") -> bytes:
    """The game up to its current move. It is marked neither official nor fair."""
    gestures.check_begun(game)
    record, mines = game.record, game.record.layout["mines"]
    time = gestures.duration(game)
    events = gestures.with_pointer(_clicks(record), record, time)
    summary = _WON if game.status == "won" else 0
    if not any(event[1] in ("rc", "pf") for event in events):
        summary |= _NO_FLAGS
    mode = _NO_GUESS if record.settings.get("no_guess") else _STANDARD
    size = (game.height, game.width, game.mines, gestures.CELL_SIZE)
    bbbv = three_bv(game.width, game.height, mines)
    data = bytearray((_VERSION, summary, 0))
    data += struct.pack(">BBHB", *size) + struct.pack(">HHI", mode, bbbv, time)
    data += b"XX" + bytes(16)  # no country, start or end
    data += PROGRAM.encode() + b"\0" + one_line(player).encode() + b"\0"
    data += bytes(4)  # no contest, unique id or device
    bitmap = bytearray((game.width * game.height + 7) // 8)
    for cell in mines:
        bitmap[game.index(cell) >> 3] |= 0x80 >> (game.index(cell) & 7)
    data += bitmap + bytes(2)  # no custom metrics
    data += _pack_events(events) + bytes(3)  # the end, and no checksum
    return bytes(data)


def _clicks(record: MinesRecord) -> list[Event]:
    """The moves in EVF's terms: no question marks or Shift, and only flags before the start."""
    game = unplayed(record)
    events: list[Event] = []
    for move in record.line():
        index = game.index(move.cell or (0, 0))
        before, was_ready = game.states[index], game.status == "ready"
        at_start = game.states if was_ready and move.kind == OPEN else []
        flags = [at for at, state in enumerate(at_start) if state == "flag"]
        game.apply(move.kind, move.cell)
        if game.status == "ready":
            continue
        for flag in flags:
            events += gestures.events_at(divmod(flag, game.width), 0, ("pf",))
        is_flagging = before in DIGITS or "flag" in (before, game.states[index])
        if move.kind not in (FLAG, MARK) or is_flagging:
            kinds = gestures.GESTURES[CHORD if move.kind == CLICK_CHORD else move.kind]
            events += gestures.events_at(move.cell, 0 if was_ready else move.time, kinds)
    return events


def _pack_events(events: list[Event]) -> bytearray:
    data = bytearray()
    last_time = last_x = last_y = 0
    for time, kind, x, y in events:
        wait = max(time - last_time, 0)
        last_time += wait
        while wait > 0xFF:
            pause = min(wait, 0xFFFF)
            data += struct.pack(">BH", _PAUSE, pause)
            wait -= pause
        data += struct.pack(">BBhh", _KINDS.index(kind), wait, x - last_x, y - last_y)
        last_x, last_y = x, y
    return data
