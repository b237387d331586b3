"""Gomoku's part of the review screen."""
