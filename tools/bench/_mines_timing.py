"""Times the solver on positions, under CPython or Pyodide."""

import time
from collections.abc import Callable

from engine.aliases import Data
from engine.mines import jobs
from engine.mines.solver.component import forget_components


def time_jobs(cases: list[Data], clock: Callable[[], float] = time.perf_counter) -> list[Data]:
    """For each case's ``job`` and ``arguments``: its milliseconds from cold, and its verdict."""
    found = []
    for case in cases:
        forget_components()
        start = clock()
        answer = getattr(jobs, case["job"])(**case["arguments"])
        milliseconds = 1000 * (clock() - start)
        cells = None if case["job"] == "probabilities" else answer["cells"]
        found.append({"ms": milliseconds, "exact": answer["exact"], "cells": cells})
    return found
