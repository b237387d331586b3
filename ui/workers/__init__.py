"""The workers that run the engine's jobs. A `Slot` sends them requests.

``solver`` runs a Minesweeper job on MicroPython, or on Pyodide once that has loaded.
``searcher`` runs a Gomoku job on the accelerator, or else on Pyodide.
The ``patient`` one waits longer for the accelerator, without which its answers are poorer.
The ``light`` ones never fetch Pyodide, and are for what the player has not asked for.
"""

from __future__ import annotations

from ui.workers.launch import launch_accelerator, launch_pyodide, launch_solver
from ui.workers.searching import Searching
from ui.workers.solving import Solving
from ui.workers.worker import Worker

pyodide = Worker("pyodide", launch_pyodide)
light_solver = Worker("solver", launch_solver, starts_quickly=True)
solver = Solving(light_solver, pyodide)
_accelerator = Worker("accelerator", launch_accelerator)
searcher = Searching(_accelerator, pyodide)
patient_searcher = Searching(_accelerator, pyodide, patience=8)
light_searcher = Searching(_accelerator)
