"""Lights, a toy game that only the tests play: light the cells of a row from left to right.

It shows what a game must supply, and that shared code needs no change for it.
"""
