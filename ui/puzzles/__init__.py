"""The puzzles of both games: a catalogue, and a desk at which one is tried."""
