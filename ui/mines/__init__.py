"""Minesweeper in the page."""
