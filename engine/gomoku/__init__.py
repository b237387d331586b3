"""Gomoku: rules, Renju, openings, search, review and record formats."""
