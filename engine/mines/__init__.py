"""Minesweeper: rules, board generation, analysis, review and file formats."""
