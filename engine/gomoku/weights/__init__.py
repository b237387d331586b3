"""The network's weights, which ``python3 -m tools tune`` writes.

A file has Black's and then White's, as little-endian 16-bit numbers in the order of
``search.layout``. The standard rule uses freestyle's.
"""

from ..rules import FREESTYLE, RENJU


def family_of(rule: str) -> str:
    """The rule whose file this one uses."""
    return RENJU if rule == RENJU else FREESTYLE


def read_weights(family: str) -> bytes:
    with open(__file__[: -len("__init__.py")] + family + ".bin", "rb") as file:
        return file.read()
