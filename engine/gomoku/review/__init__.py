"""Judges the moves of a finished game. It runs beside the search, so on MicroPython too.

turn
    One stone or pass, with the positions before and after it.
evaluation
    What a position or a move is worth to one player, and the line expected.
chance
    The share of the point that a player can expect. Only a forced result is 0 or 1.
"""

METHOD = 1
"""Raise it when reviews change, as new weights make them, so that stored ones are not used."""
