"""Made-up histories, in the stored format, for benchmarks and tests."""

import json
import random

from engine.gomoku.results import SCHEMA as GOMOKU
from engine.mines.results import SCHEMA as MINES
from engine.results import Result
from engine.standing import Standing

PREFIX = "mines-and-stones:"
FIRST_DATE = 1_700_000_000_000

_PAGE_LENGTH = 100
_BOARDS = (("9x9/10", 18), ("16x16/40", 65), ("30x16/99/no-guess", 172), ("30x16/99", 175))


def sample_results(game: str, count: int, seed: int = 1) -> list[Result]:
    """The games of a player who slowly improves. The last is on Expert, or against level 3."""
    rng, schema = random.Random(seed), MINES if game == "mines" else GOMOKU
    results = []
    for index in range(count):
        slowness = (1.6 - 0.6 * index / count) * rng.uniform(0.85, 1.25)
        is_won, is_practice = rng.random() < 0.45, rng.random() < 0.1
        kind = 3 if index == count - 1 else min(3, rng.randrange(6))
        details: dict[str, object] = {"practice": is_practice}
        if game == "mines":
            category, usual = _BOARDS[kind]
            bbbv = round(usual * rng.uniform(0.85, 1.15))
            solved = bbbv if is_won else rng.randrange(1, bbbv)
            outcome, time = "won" if is_won else "lost", round(solved * 520 * slowness)
            details |= {"bbbv": bbbv, "solved": solved, "left": round(solved * 0.6 * slowness)}
            details |= {"right": solved // 4, "chord": solved // 5, "name": "Player"}
            details |= {"paused": rng.random() < 0.1}
        else:
            category = ("15/renju/human", "15/freestyle/3", "19/freestyle/5", "19/freestyle/3")[
                kind
            ]
            moves = round(14 * slowness) * 2 + is_won
            outcome, time = (
                "black-won" if is_won else "white-won",
                moves * rng.randrange(3000, 6000),
            )
            details |= {"moves": moves, "reason": "five", "human": "black" if kind else ""}
        identity = f"0{seed}{game[0]}{index:011d}"
        date = FIRST_DATE + index * 3_600_000
        ranked = not is_practice and outcome != "lost"
        results.append(Result(schema, identity, category, outcome, time, date, ranked, details))
    return results


def stored(results: list[Result]) -> dict[str, str]:
    """localStorage as it is after these results of one game."""
    game, rows = results[0].game, [result.to_row() for result in results]
    standings: dict[str, Standing] = {}
    for result, row in zip(results, rows):
        standings.setdefault(result.category, Standing(result.schema)).add([row])
    values: dict[str, object] = {}
    for start in range(0, len(rows), _PAGE_LENGTH):
        page = f"results:{game}:{start // _PAGE_LENGTH:05d}"
        values[page] = rows[start : start + _PAGE_LENGTH]
    values[f"standings:{game}"] = {
        "mark": [page, (len(rows) - 1) % _PAGE_LENGTH, results[-1].id],
        "top_id": max(result.id for result in results),
        "recent": [],
        "categories": {category: one.to_data() for category, one in standings.items()},
    }
    return {
        PREFIX + name: json.dumps({"version": 1, "data": data}, separators=(",", ":"))
        for name, data in values.items()
    }
