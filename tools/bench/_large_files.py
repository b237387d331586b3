"""Records at and just past the limits on their size."""

import random
import struct

_RAWVF_BOARD = "Width: 4\nHeight: 3\nMines: 1\nBoard:\n0*00\n0000\n0000\nEvents:\n"


def rawvf(events: int) -> bytes:
    """A click, and then the pointer moves about."""
    lines = ["0 lc (8 40)", "0 lr (8 40)"]
    lines += [f"{at / 1000:.3f} mv ({at % 64} 9)" for at in range(events - 2)]
    return (_RAWVF_BOARD + "\n".join(lines) + "\n").encode()


def evf(events: int) -> bytes:
    """The same in EVF 4."""
    head = bytes([4, 0, 0]) + struct.pack(">BBHBHHI", 3, 4, 1, 16, 0, 2, events)
    head += b"XX" + bytes(16) + b"Sweeper\0Ann\0\0\0" + b"\0\2id" + b"\x40\0" + b"\0\0"
    click = struct.pack(">BBhh", 2, 0, 8, 40) + struct.pack(">BBhh", 3, 0, 0, 0)
    return head + click + struct.pack(">BBhh", 1, 1, 0, 0) * (events - 2) + bytes(3)


def full_mbf() -> bytes:
    """100x100 with 9,999 mines."""
    cells = [bytes(reversed(divmod(index, 100))) for index in range(1, 10_000)]
    return struct.pack(">BBH", 100, 100, len(cells)) + b"".join(cells)


def commented_sgf(characters: int) -> bytes:
    """The second of its three moves has the comment."""
    comment = ("A long story. " * characters)[:characters]
    return f"(;GM[4]SZ[15];B[hh];W[ii]C[{comment}];B[jj])".encode()


def sgf_tree(moves: int) -> bytes:
    """Variations of ten moves each."""
    rng, letters = random.Random(1), "acegikmo"
    points = [across + down for across in letters for down in letters]
    lines = [rng.sample(points, min(10, moves - start)) for start in range(0, moves, 10)]
    texts = ["".join(f";{'BW'[at % 2]}[{one}]" for at, one in enumerate(line)) for line in lines]
    return ("(;GM[4]SZ[15]RU[Renju](" + ")(".join(texts) + "))").encode()
