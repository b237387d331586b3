"""The Gomoku review: its time in the page, planted mistakes, and agreement with another brain."""

import argparse
import json
import math
from collections import Counter
from contextlib import closing
from itertools import count, cycle

from engine.aliases import Cell, Data
from engine.gomoku.game import new_record
from engine.gomoku.review import jobs
from engine.gomoku.review.verdicts import losing_ply
from engine.gomoku.rules import COLOURS, RULES, other
from engine.gomoku.searcher import Searcher
from tools import chromium
from tools.accelerator import compiled_searcher, cpu_clock
from tools.bench._review_games import casual_game, planted_game
from tools.bench._second_opinion import Adviser
from tools.build import site_files
from tools.environment import ToolError
from tools.host import Host
from tools.site import assets, sources

_MOVES = 60
_MARK_MS = 10_000

# Stands in for main.py, and asks what the review screen asks.
_PROBE = b"""
import json, js
from ui.workers import searcher

def review(record):
    start, times = js.performance.now(), {}
    def step(news):
        name = "graph" if news["moves"][0]["final"] else "first"
        times.setdefault(name, js.performance.now() - start)
    def end(_answer):
        times.update(all=js.performance.now() - start, worker=searcher.kind)
        js.times = js.JSON.parse(json.dumps(times))
    def fail(failure):
        js.times = js.JSON.parse(json.dumps({"worker": None, "failure": failure.reason}))
    searcher.ask("gomoku.review.game", {"record": json.loads(record)}, end, fail, step, 120000)

js.review = review
js.document.documentElement.setAttribute("data-ready", "")
"""


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m tools bench gomoku_review", description=__doc__
    )
    parser.add_argument("--timed", type=int, default=3, help="games reviewed in the page")
    parser.add_argument("--planted", type=int, default=9, help="games with one planted mistake")
    parser.add_argument("--brain", help="the command of a Piskvork brain that reports `Eval N`")
    parser.add_argument("--games", type=int, default=30, help="games that both review")
    parser.add_argument("--nodes", type=int, default=50_000, help="the brain's, for each position")
    parser.add_argument("--scale", type=float, default=200, help="its score for odds of e to 1")
    options = parser.parse_args(arguments)
    searcher = compiled_searcher(cpu_clock)
    slowest = _time_in_page(searcher, options.timed) if options.timed else 0
    if options.planted:
        _find_planted(searcher, options.planted)
    if options.brain:
        with closing(Adviser(options.brain, options.nodes)) as brain:
            _compare(searcher, brain, options.games, options.scale)
    return int(slowest > _MARK_MS)


def _time_in_page(searcher: Searcher, games: int) -> float:
    """The slowest review's milliseconds. Each has a new page, so loading the worker counts."""
    played = (
        casual_game(searcher, rule, seed, 2000, 0) for seed, rule in zip(count(), cycle(RULES))
    )
    long_games = (state for state in played if len(state.stones) >= _MOVES)
    times = []
    with Host(_site_with_probe()) as host, chromium.launch() as browser:
        for _, state in zip(range(games), long_games):
            record = new_record({"rule": state.board.rule}, state.stones[:_MOVES])
            with closing(browser.new_context(service_workers="block")) as context:
                page = context.new_page()
                page.goto(host.url)
                page.wait_for_selector("html[data-ready]", state="attached")
                page.evaluate("(record) => review(record)", json.dumps(record.to_data()))
                found = page.wait_for_function("window.times", timeout=120_000).json_value()
            if found["worker"] != "accelerator":
                raise ToolError(f"The accelerator did not answer: {found}")
            times.append(found["all"])
            print(
                f"{_MOVES} moves, {state.board.rule}: first verdict {found['first']:.0f} ms,"
                f" whole graph {found['graph']:.0f} ms, done {found['all']:.0f} ms"
                f" (mark {_MARK_MS})"
            )
    return float(max(times))


def _site_with_probe() -> sources.Files:
    files = site_files()
    page = sources.for_micropython(sources.page_modules()) | assets.languages()
    path = next(path for path in files if path.endswith("/page.bundle"))
    return files | {path: sources.bundle(page | {"main.py": _PROBE})}


def _find_planted(searcher: Searcher, games: int) -> None:
    found: Counter[str] = Counter()
    for seed, rule in zip(range(games), cycle(RULES)):
        moves, planted = planted_game(searcher, rule, seed, 20_000)
        review = _review(searcher, rule, moves)
        entry = review["moves"][planted - 1]
        found["allowing a forced win"] += entry["forced"] == "allowed"
        found["a blunder"] += entry["verdict"] == "blunder"
        found["the losing move"] += review["summary"]["losing_ply"] == planted
        others = [each for each in review["moves"] if each is not entry]
        found["others"] += len(others)
        found["blamed"] += sum(each["verdict"] == "blunder" for each in others)
    for name in ("allowing a forced win", "a blunder", "the losing move"):
        print(f"planted move marked as {name}: {found[name]} of {games}")
    print(f"other moves marked as blunders: {found['blamed']} of {found['others']}")


def _compare(searcher: Searcher, brain: Adviser, games: int, scale: float) -> None:
    same = near = same_last = 0
    distances: Counter[int] = Counter()
    for seed, rule in zip(range(games), cycle(RULES)):
        state = casual_game(searcher, rule, seed, 1000, 0.15)
        moves, loser = state.stones, other(state.winner)
        ours, theirs = _review(searcher, rule, moves)["moves"], _entries(brain, rule, moves, scale)
        our_ply, their_ply = losing_ply(ours, loser) or 0, losing_ply(theirs, loser) or 0
        same += our_ply == their_ply
        near += abs(our_ply - their_ply) <= 2
        same_last += _last_chance(ours, loser) == _last_chance(theirs, loser)
        distances[len(moves) - their_ply] += 1
        print(f"{rule}, {len(moves)} moves: ours {our_ply}, theirs {their_ply}", flush=True)
    distance, hits = distances.most_common(1)[0]
    print(f"the same losing move: {same} of {games}; within one move of that side: {near}")
    print(f"the same last move before a forced loss: {same_last} of {games}")
    print(f"baseline, always the move {distance} plies from the end (the best such): {hits}")


def _review(searcher: Searcher, rule: str, moves: list[Cell]) -> Data:
    return list(jobs.game(searcher, new_record({"rule": rule}, moves).to_data()))[-1]


def _entries(brain: Adviser, rule: str, moves: list[Cell], scale: float) -> list[Data]:
    """What `losing_ply` needs, from the brain's score for each position."""
    brain.new_game(rule)
    entries = []
    after = float(len(moves) % 2)  # Black's chance
    for ply in range(len(moves), 1, -1):
        choice, score = brain.opinion(moves[: ply - 1])
        before = after  # a brain may make a forced move, or the one played, without a score
        if score:
            own = _chance(score, scale)
            before = own if ply % 2 else 1 - own
        elif choice != moves[ply - 1] and ply < len(moves) - 1:
            raise ToolError("The brain reports no `Eval` in its messages.")
        loss = before - after if ply % 2 else after - before
        colour = COLOURS[(ply - 1) % 2]
        entries.append(
            {"ply": ply, "colour": colour, "before": before, "after": after, "loss": loss}
        )
        after = before
    return entries[::-1]


def _chance(score: str, scale: float) -> float:
    if "M" in score:
        return float(not score.startswith("-"))
    return min(max(1 / (1 + math.exp(-int(score) / scale)), 0.01), 0.99)


def _last_chance(entries: list[Data], loser: str) -> int:
    lost = float(loser != COLOURS[0])
    return max(
        (e["ply"] for e in entries if e["colour"] == loser and e["before"] != lost), default=0
    )
