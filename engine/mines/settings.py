"""Board sizes: the presets, and the limits of a custom one."""

from __future__ import annotations

from ..errors import InputError

MIN_SIDE = 2
MAX_SIDE = 100

PRESETS = (
    ("beginner", 9, 9, 10),
    ("intermediate", 16, 16, 40),
    ("expert", 30, 16, 99),
    ("quick", 10, 10, 10),
    ("quick-dense", 10, 10, 15),
)
"""Name, width, height and mines."""

_DIGIT_VALUES = {chr(zero + value): value for zero in (0x30, 0xFF10) for value in range(10)}


def preset_name(width: int, height: int, mines: int) -> str:
    """The name of the preset with this size, or ``custom``."""
    for preset in PRESETS:
        if preset[1:] == (width, height, mines):
            return preset[0]
    return "custom"


def check_size(width: object, height: object, mines: object) -> tuple[int, int, int]:
    """The size as whole numbers, or an InputError that names the field and its range."""
    columns = whole_number("width", width, MIN_SIDE, MAX_SIDE)
    rows = whole_number("height", height, MIN_SIDE, MAX_SIDE)
    return columns, rows, whole_number("mines", mines, 1, columns * rows - 1)


def whole_number(field: str, value: object, low: int, high: int) -> int:
    """A number, or its digits as typed (full-width ones too), from ``low`` to ``high``."""
    if isinstance(value, str):
        value = _read_digits(value.strip())
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        message = f"{field} must be a whole number from {low} to {high}"
        raise InputError("mines.range." + field, message, low=low, high=high)
    return value


def _read_digits(text: str) -> int | None:
    if not 0 < len(text) <= 20:
        return None
    number = 0
    for character in text:
        digit = _DIGIT_VALUES.get(character, -1)
        if digit < 0:
            return None
        number = number * 10 + digit
    return number
