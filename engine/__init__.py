"""The rules and the analysis of both games: no DOM, no storage, no clock."""
