"""The statistics and history page of each game."""
