"""Minesweeper's worker jobs. Pass a call of one to `Slot.ask`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.workers import pyodide
from ui.workers.job import declare

if TYPE_CHECKING:
    from engine.mines import jobs
    from engine.mines.puzzles import jobs as puzzles
    from engine.mines.review import jobs as review

probabilities = declare(pyodide, "mines.probabilities", lambda: jobs.probabilities, 20_000)
hint = declare(pyodide, "mines.hint", lambda: jobs.hint, 20_000)
advice = declare(pyodide, "mines.advice", lambda: jobs.advice, 20_000)
review_game = declare(pyodide, "mines.review.game", lambda: review.game, 600_000)
review_attempt = declare(pyodide, "mines.review.attempt", lambda: review.attempt)
explain_puzzle = declare(pyodide, "mines.puzzles.explain", lambda: puzzles.explain)
