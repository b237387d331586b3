"""Gomoku in the page."""
