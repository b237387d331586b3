"""Times the solver on a position, under any interpreter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines import jobs
from engine.mines.solver.component import forget_components

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data


def time_job(case: Data, clock: Callable[[], float]) -> Data:
    """For a case's ``job`` and ``arguments``: its milliseconds from cold, and its verdict."""
    forget_components()
    start = clock()
    answer = getattr(jobs, case["job"])(**case["arguments"])
    milliseconds = 1000 * (clock() - start)
    cells = None if case["job"] == "probabilities" else answer["cells"]
    return {"ms": milliseconds, "exact": answer["exact"], "cells": cells}
