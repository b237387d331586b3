"""Minesweeper puzzles: find every cell that is provably safe."""
