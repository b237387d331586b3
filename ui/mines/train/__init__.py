"""Minesweeper's part of the puzzle screen."""
