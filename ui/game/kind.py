"""What shared code asks of a game."""

from __future__ import annotations


class GameKind:
    name = ""
