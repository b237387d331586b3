"""Puzzles: a catalogue, and the view in which one is tried. It names no game."""
