"""The table of results and large JSON, on the page's MicroPython, against plain Python."""

import json
import random

import pytest

from engine.gomoku.results import SCHEMA as GOMOKU
from engine.mines.results import SCHEMA as MINES
from engine.results import CATEGORY, DATE, ID, in_order
from tests.engine.list_table import ListTable
from tools.bench._results import sample_results

# Each looks like a piece of a row, or means something in a pattern or a replacement.
TEXTS = ["", "小明 🙂", 'a"],["b', "[", "\\", '\\"', "$1$&", "a\nb\0", ",1700000000000,", "(x|.*"]

FIGURES = """
from engine.steps import finish
from engine.summary import Summary

def figures(table, categories):
    found = []
    for some in [table] + [table.where([{1: wanted}]) for wanted in categories]:
        summary = Summary(some)
        finish(summary.measure())
        found.append([summary.played, summary.won, summary.streak, summary.best_streak])
        found.append([summary.count(outcome) for outcome in table.schema.outcomes])
        for name in table.schema.measures:
            best = [value and round(value * 1e6) for value in summary.best_and_median(name)]
            size, points = finish(summary.progress(name, 7))
            found.append([best, size, [[date, round(value * 1e6)] for date, value in points]])
        _, points = finish(summary.progress("win-rate", 7))
        found.append([round(share * 1e6) for _, share in points])
    return found
"""


def awkward_rows(schema, dates):
    rng = random.Random(1)
    rows = [result.to_row() for result in sample_results(schema.game, 300)]
    for row in rows:
        row[ID], row[DATE] = (
            "g" + "0" * rng.randrange(3) + str(rng.randrange(99)),
            rng.choice(dates),
        )
        row[-1], row[-2] = rng.choice(TEXTS), rng.choice(TEXTS)
        row[CATEGORY] = rng.choice([row[CATEGORY], rng.choice(TEXTS)])
        row[3] *= rng.random() < 0.9  # a win in no time has no speed
    return rows


@pytest.mark.parametrize(
    ("schema", "dates"),
    [
        (MINES, range(1_700_000_000_000, 1_700_000_000_050)),
        (GOMOKU, [0, 9, 10, 10**12, 8 * 10**15]),
    ],
)
def test_a_table_agrees_with_lists(micropython, schema, dates):
    rows = awkward_rows(schema, dates)
    categories = [[], TEXTS[2:5], TEXTS[-1:], [rows[-1][CATEGORY]]]
    ordered, others, found, figures = micropython.result(f"""{FIGURES}
from engine.{schema.game}.results import SCHEMA
from ui.storage.table import Table
table = Table.of_rows(SCHEMA, {rows!r})
ordered = table.unique().in_order()
others = table.unique(table.part(0, 50)).in_order()
found = [table.find({rows[-1][ID]!r}), table.find("g"), len(table.part(0, 0).unique().in_order())]
result = [ordered.rows(), others.rows(), found, figures(ordered, {categories!r})]
""")
    assert ordered == in_order(rows)
    assert others == [row for row in ordered if row not in rows[:50]]
    assert found == [next(row for row in rows if row[ID] == rows[-1][ID]), None, 0]
    scope = {}
    exec(FIGURES, scope)
    assert figures == scope["figures"](ListTable(schema, ordered), categories)


def test_only_what_is_well_formed_is_taken_unread(micropython):
    rows = awkward_rows(MINES, [1_700_000_000_000])[:40]
    sound = [
        json.dumps({"version": 1, "data": rows}, ensure_ascii=False, separators=separators)
        for separators in ((",", ":"), (", ", ": "))
    ]
    changes = [(0, 1), (2, "draw"), (3, -1), (3, 1.5), (4, 9 * 10**15), (5, None), (15, [])]
    wrong = [[*rows[0][:at], value, *rows[0][at + 1 :]] for at, value in changes] + [rows[0][1:]]
    unsound = [json.dumps({"version": 1, "data": [*rows, row]}) for row in wrong]
    unsound += [sound[0][:-1], sound[0] + "}", sound[0].replace('"version":1', '"version":2'), None]
    unsound += [sound[0].replace("小明", text) for text in ("\\x", "\\u12", "\n")]
    flags, read, arrays = micropython.result(f"""
        import js
        from jsffi import to_js
        from engine.mines.results import SCHEMA
        from ui.storage.table import Table, sound_pages
        arrays = map(js.JSON.parse, {[json.dumps([row]) for row in [rows[0], *wrong]]!r})
        result = [
            sound_pages(SCHEMA, to_js({sound + unsound!r})),
            Table.of_pages(SCHEMA, to_js({sound!r})).rows(),
            [Table.of_arrays(SCHEMA, array) is not None for array in arrays],
        ]
    """)
    assert flags == "11" + "0" * len(unsound)
    assert read == rows * 2
    assert arrays == [True] + [False] * len(wrong)


def test_large_json_is_written_and_read_exactly(micropython):
    assert micropython.result("""
        from ui.storage.local import decode, encode
        comment = 'A "long" \\\\ story\\0, 很长。\\n' * 6000
        moves = [["black", [at, 1], 1700000000000 + at, at - 1] for at in range(5000)]
        moves[7].append(comment)
        result = []
        for data in (
            {"saved": 1700000000000, "share": 0.5, "on": True, "none": None, "moves": moves},
            {"record": {"moves": moves[7:8]}, "__proto__": [{"comment": comment}]},
        ):
            result.append(decode(encode(data), dict) == data)
        for text in (encode(data)[:-1], "[" * 200_000, '"' + "x" * 200_000 + '"'):
            try:
                decode(text, dict)
            except ValueError as error:
                result.append(error.args[0])
    """) == [True, True, "damaged", "damaged", "damaged"]
