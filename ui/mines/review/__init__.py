"""Minesweeper's part of the review screen."""
