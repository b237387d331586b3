"""Geometry, random keys and bit tricks, worked out once."""

from .layout import (
    KEYS,
    LINE_OF,
    LOGARITHM,
    LOWEST_BIT,
    NEARBY,
    OFFSET_CLASS,
    OFFSET_CLASSES,
    PLACE_OF,
    REACH,
    SALT,
    SPREAD,
    STEP,
    TERNARY,
    WINDOWS,
)
from .shapes import MIDDLE
from .terms import CELLS, NO_MOVE, WIDTH

FAR = OFFSET_CLASSES - 1  # the class of every offset that is not nearby
UNKNOWN = 0  # that of an offset from `NO_MOVE`; no empty cell is 0 from a real move


def fill_tables(mem: list[int]) -> None:
    """Fill every table that depends on no position."""
    _fill_geometry(mem)
    _fill_offsets(mem)
    _fill_windows(mem)
    number = 20240229
    for key in range(4 * CELLS):
        number = next_random(number)
        mem[KEYS + key] = number
    mem[SALT] = next_random(number)
    total = 0
    for count in range(2, CELLS):
        total += 8192 // (2 * count - 1)  # 4096 * ln(count), by the midpoint rule
        mem[LOGARITHM + count] = total >> 8


def next_random(number: int) -> int:
    """Lehmer's generator, by Schrage's method so that nothing passes 32 bits."""
    number = 48271 * (number % 44488) - 3399 * (number // 44488)
    return number if number > 0 else number + 2147483647


def _fill_geometry(mem: list[int]) -> None:
    mem[STEP] = 1
    mem[STEP + 1] = WIDTH
    mem[STEP + 2] = 1 + WIDTH
    mem[STEP + 3] = 1 - WIDTH
    for row in range(WIDTH):
        for col in range(WIDTH):
            cell = row * WIDTH + col
            mem[LINE_OF + 4 * cell] = row
            mem[LINE_OF + 4 * cell + 1] = 2 * WIDTH + col
            mem[LINE_OF + 4 * cell + 2] = 5 * WIDTH + row - col
            mem[LINE_OF + 4 * cell + 3] = 6 * WIDTH + row + col
            for direction in range(4):
                mem[PLACE_OF + 4 * cell + direction] = row if direction == 1 else col
            mem[SPREAD + cell] = row * 2 * WIDTH + col
    mem[SPREAD + NO_MOVE] = 4 * WIDTH * WIDTH


def _fill_offsets(mem: list[int]) -> None:
    for difference in range(-4 * WIDTH * WIDTH, 4 * WIDTH * WIDTH):
        mem[OFFSET_CLASS + difference] = FAR if difference > -2 * WIDTH * WIDTH else UNKNOWN
    for down in range(1 - NEARBY, NEARBY):
        for right in range(1 - NEARBY, NEARBY):
            longer = max(abs(down), abs(right))
            offset_class = longer * (longer + 1) // 2 + min(abs(down), abs(right))
            mem[OFFSET_CLASS + down * 2 * WIDTH + right] = offset_class


def _fill_windows(mem: list[int]) -> None:
    for window in range(WINDOWS):
        mem[LOWEST_BIT + window] = 0 if window & 1 == 1 else mem[LOWEST_BIT + (window >> 1)] + 1
        digit = 1
        for place in range(2 * MIDDLE + 1):
            if place != MIDDLE:
                mem[TERNARY + window] += digit * ((window >> place) & 1)
                digit *= 3
        mem[REACH + window] = _open_run(window, -1) | _open_run(window, 1)


def _open_run(blocked: int, step: int) -> int:
    """The cells on one side of the middle, up to the first blocked one."""
    run = 0
    place = MIDDLE + step
    while 0 <= place <= 2 * MIDDLE and (blocked >> place) & 1 == 0:
        run |= 1 << place
        place += step
    return run
