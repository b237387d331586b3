"""AVF, the binary replay of Minesweeper Arbiter.

The version is in byte 0 and the level in byte 5; a custom size and the mines follow. Then come,
with random padding between them, a text header in brackets, 8-byte events, and lines of text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import text
from .binary import Cursor
from .content import EVENTS_A_STEP, MAX_EVENTS, Content, refusal, too_long
from .mouse import Mouse

if TYPE_CHECKING:
    from ...steps import Steps

_NAME = "AVF"
_CELL_SIZE = 16
_LEVEL_AT = 5
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_VERSIONS = range(30, 60)  # 52 stands for 0.52
_MARKS_ON, _MARKS_OFF = 17, 127
_HEADER_WITHIN = 21_000  # past the longest list of mines
_KINDS = {
    1: "mv",
    3: "lc",
    5: "lr",
    9: "rc",
    11: "sc",
    17: "rr",
    21: "lr",
    33: "mc",
    65: "mr",
    145: "rr",
    193: "mr",
}


def could_start(data: bytes) -> bool:
    return data[0] in _VERSIONS and _has_level(data)


def has_header(data: bytes) -> bool:
    return _has_level(data) and _find_header(data, _LEVEL_AT) >= 0


def _has_level(data: bytes) -> bool:
    return len(data) > _LEVEL_AT and (data[_LEVEL_AT] in _LEVELS or data[_LEVEL_AT] == _CUSTOM)


def _find_header(data: bytes, start: int) -> int:
    """Where ``[0|`` to ``[3|`` stands, two bytes after the question-mark setting; or -1."""
    opening = ("[" + str(data[_LEVEL_AT] - 3) + "|").encode()
    found = data.find(opening, start, _HEADER_WITHIN)
    return found if found >= 0 and data[found - 2] in (_MARKS_ON, _MARKS_OFF) else -1


def read(data: bytes) -> Steps[Content]:
    cursor = Cursor(data, _NAME)
    level = cursor.take(_LEVEL_AT + 1)[_LEVEL_AT]
    if level == _CUSTOM:
        last_col, last_row, count = cursor.unpack(">BBH", 4)
        width, height = last_col + 1, last_row + 1
    else:
        width, height, count = _LEVELS[level]
    places = cursor.take(2 * count)
    mines = [(places[at] - 1, places[at + 1] - 1) for at in range(0, len(places), 2)]
    content = Content(_NAME, width, height, mines)
    header_at = _find_header(data, cursor.offset)
    if header_at < 0:
        raise refusal("cut", format=_NAME)
    cursor.offset = header_at
    cursor.until(b"]")
    mouse = Mouse(content, _CELL_SIZE, marks=data[header_at - 2] == _MARKS_ON)
    yield from _read_events(cursor, mouse)
    player, program = _read_names(cursor)
    return mouse.finish(player, program)


def _read_events(cursor: Cursor, mouse: Mouse) -> Steps[None]:
    # The first event is known by its second, which is counted from 1, and by its small x.
    while True:
        _, x_high, second = cursor.take(3)
        cursor.offset -= 2
        if second == 1 and x_high <= 1:
            cursor.offset -= 1
            break
    cursor.check_length(dict.fromkeys(_KINDS, 8))
    for count in range(MAX_EVENTS + 1):
        if not count % EVENTS_A_STEP:
            yield cursor.share
        code, x_high, second, x, hundredths, y_high, second_high, y = cursor.take(8)
        seconds = (second_high << 8 | second) - 1
        if seconds < 0:
            return
        if code not in _KINDS:
            raise refusal("event", format=_NAME, offset=cursor.offset - 8)
        time = seconds * 1000 + hundredths * 10
        mouse.take(time, _KINDS[code], x_high << 8 | x, y_high << 8 | y)
    raise too_long()


def _read_names(cursor: Cursor) -> tuple[str, str]:
    """The player and the program: the last two lines, after a checksum."""
    cursor.until(b"cs=")
    cursor.take(17)
    lines = cursor.rest()[-1000:].split(b"\r")
    if len(lines) < 2 or b"weeper" not in lines[-1]:
        raise refusal("cut", format=_NAME)
    return text.decode(lines[-2]), text.decode(lines[-1].split(b". Copyright")[0])
