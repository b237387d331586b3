"""Replaying a game, and learning from it. It names no game."""
