from engine.days import day_of
from engine.gomoku.puzzles.daily import daily_puzzle
from engine.puzzle_file import read_entries
from tools.environment import ROOT


def test_a_day_keeps_its_puzzle_and_none_returns_within_four_months(micropython):
    entries = read_entries((ROOT / "static/puzzles/gomoku.txt").read_text(encoding="utf-8"))
    ids = {(entry.group, entry.number): entry.id for entry in entries}
    first = day_of(2027, 3, 2)
    puzzles = [ids[daily_puzzle(day)] for day in range(first, first + 120)]
    assert puzzles[:4] == ["d05cd3", "293e29", "b4fd7c", "25c044"]
    assert len(set(puzzles)) == 120
    code = "from engine.gomoku.puzzles.daily import daily_puzzle as daily\nresult = list(daily({}))"
    assert ids[tuple(micropython.same_result(code.format(first)))] == puzzles[0]
