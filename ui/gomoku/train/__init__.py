"""Gomoku's part of the puzzle screen."""
