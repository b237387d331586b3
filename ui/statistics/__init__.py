"""The statistics page of each game."""
