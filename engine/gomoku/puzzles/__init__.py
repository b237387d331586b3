"""Gomoku puzzles: win by force, or find the only defence. It all runs on MicroPython too."""
