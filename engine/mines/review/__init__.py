"""Judging a played game, each click by what was visible when it was made."""
