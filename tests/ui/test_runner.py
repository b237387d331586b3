import itertools
import json
import sys
from types import SimpleNamespace

import pytest

from ui.worker_side.runner import Runner


def count(*_searcher, to):
    yield from range(to)


@pytest.fixture
def run(monkeypatch):
    """Gives a runner some orders, on a clock that moves 10 ms whenever it is read."""
    jobs = SimpleNamespace(
        count=count,
        each=lambda *values: (each for each in values),
        unsendable=object,
        given=lambda searcher: searcher,
    )
    for name in ("engine.mines.jobs", "engine.gomoku.jobs"):
        monkeypatch.setitem(sys.modules, name, jobs)

    def run(*orders):
        sent = []
        runner = Runner(sent.append, itertools.count(step=10).__next__, iter("AB").__next__)
        for number, order in enumerate(orders, 1):
            if "job" in order:
                steps = order.get("steps", True)
                call = {"args": [], "kwargs": {}, "budget_ms": 9999} | order
                runner.receive(
                    json.dumps({"kind": "run", "id": number, "call": call, "steps": steps})
                )
            else:
                runner.receive(json.dumps({"kind": "cancel", "id": order["cancel"]}))
        while runner.is_busy:
            runner.run_slice()
        return [message for message in map(json.loads, sent) if message["kind"] != "running"]

    return run


def counting(game, to, **order):
    return {"job": f"{game}.count", "kwargs": {"to": to}, **order}


def test_a_short_job_overtakes_a_long_one(run):
    messages = run(counting("mines", 50), counting("mines", 2))
    assert [(m["id"], m["value"]) for m in messages if m["kind"] == "answer"] == [(2, 1), (1, 49)]


def test_gomoku_jobs_never_interleave_and_share_one_searcher(run):
    assert [m["id"] for m in run(counting("gomoku", 3), counting("gomoku", 1))] == [1] * 4 + [2] * 2
    assert [m["value"] for m in run({"job": "gomoku.given"}, {"job": "gomoku.given"})] == ["A", "A"]


def test_a_job_is_charged_only_for_its_own_slices(run):
    short, long = (counting("mines", to, budget_ms=100, steps=False) for to in (3, 500))
    outcomes = run(long, long, long, short)
    assert {m["id"]: m.get("reason") for m in outcomes} == {
        1: "timeout",
        2: "timeout",
        3: "timeout",
        4: None,
    }


def test_a_cancelled_job_says_nothing(run):
    assert run(counting("mines", 3), {"cancel": 1}, {"cancel": 99}) == []


def test_an_answer_that_is_not_json_fails_only_its_own_job(run):
    messages = run({"job": "mines.unsendable"}, counting("mines", 1, steps=False))
    assert {m["id"]: m["kind"] for m in messages} == {1: "failure", 2: "answer"}


def test_a_slice_that_yields_none_reports_no_step(run):
    messages = run({"job": "mines.each", "args": [None, 0, None, 7]})
    assert [(m["kind"], m["value"]) for m in messages] == [("step", 0), ("step", 7), ("answer", 7)]
