"""The Library: a game's unfinished and finished games, studies and files. It names no game."""
