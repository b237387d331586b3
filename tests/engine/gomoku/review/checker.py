"""Checks a review's claims by trying stones. It shares no code with the engine."""

from renju.check_forbid import get_foul_type

LINES = ((0, 1), (1, 0), (1, 1), (1, -1))
OTHER = {"black": "white", "white": "black"}


class Position:
    def __init__(self, rule, stones):
        self.rule, self.stones = rule, stones

    def after(self, cell, colour):
        assert self.is_empty(cell)
        return Position(self.rule, self.stones | {tuple(cell): colour})

    def is_empty(self, cell):
        return 0 <= min(cell) <= max(cell) < 15 and tuple(cell) not in self.stones

    def is_foul(self, cell, colour):
        if self.rule != "renju" or colour != "black":
            return False
        codes = {"black": 1, "white": 2, None: 0}
        board = [[codes[self.stones.get((row, col))] for col in range(15)] for row in range(15)]
        return bool(get_foul_type(board, *cell))

    def run(self, cell, line, colour):
        """The unbroken row that a stone on the cell would be in."""
        cells = {cell}
        for way in (1, -1):
            at = cell
            while self.stones.get(at := (at[0] + way * line[0], at[1] + way * line[1])) == colour:
                cells.add(at)
        return cells

    def is_five(self, row, colour):
        six_wins = self.rule == "freestyle" or (self.rule == "renju" and colour == "white")
        return len(row) == 5 or (len(row) > 5 and six_wins)

    def near(self, cell, line):
        cells = [(cell[0] + far * line[0], cell[1] + far * line[1]) for far in range(-4, 5)]
        return [at for at in cells if self.is_empty(at)]

    def fives(self, stone, line, colour):
        """The rows through this stone that one more would make five."""
        rows = [self.run(at, line, colour) for at in self.near(stone, line)]
        return [row for row in rows if stone in row and self.is_five(row, colour)]

    def is_open_four(self, stone, line, colour):
        return len(self.fives(stone, line, colour)) == 2 and len(self.run(stone, line, colour)) == 4

    def shape(self, cell, colour):
        """What a stone would make, and the stones that could be part of that."""
        cell = tuple(cell)
        after = self.after(cell, colour)
        rows = [row for line in LINES if self.is_five(row := self.run(cell, line, colour), colour)]
        if rows:
            return "five", set().union(*rows)
        if self.is_foul(cell, colour):
            return "", set()
        fours = [row for line in LINES for row in after.fives(cell, line, colour)]
        threes = [three for line in LINES if (three := after.three(cell, line, colour))]
        stones = set().union(*fours, *threes) & after.stones.keys()
        if any(after.is_open_four(cell, line, colour) for line in LINES):
            return "open-four", stones
        if fours:
            return "double-four" if len(fours) > 1 else "four-three" if threes else "four", stones
        return ("", "three", "double-three")[min(len(threes), 2)], stones

    def three(self, stone, line, colour):
        for at in self.near(stone, line):
            grown = self.after(at, colour)
            is_straight = grown.is_open_four(stone, line, colour)
            if (
                is_straight
                and at in grown.run(stone, line, colour)
                and not self.is_foul(at, colour)
            ):
                return grown.run(stone, line, colour)
        return None


def check_win(position, winner, line):
    """Each of the winner's moves is a threat or blocks a five, and the last makes five."""
    assert len(line) % 2
    for place, cell in enumerate(line):
        colour = OTHER[winner] if place % 2 else winner
        shape = position.shape(cell, colour)[0]
        assert not position.is_foul(tuple(cell), colour)
        assert (shape == "five") == (place == len(line) - 1)
        assert place % 2 or shape or position.shape(cell, OTHER[colour])[0] == "five"
        position = position.after(cell, colour)


def check_entry(before, entry):
    """Every claim of a review's entry, for a move that is no pass."""
    mover, reason, line = entry["colour"], entry["reason"], entry["forced_line"]
    after = before.after(entry["cell"], mover)
    start, winner = (before, mover) if entry["forced"] == "missed" else (after, OTHER[mover])
    if entry["forced"]:
        check_win(start, winner, line)
        assert reason["colour"] == winner
    if reason is None:
        return
    kind, colour, point = reason["kind"], reason["colour"], tuple(reason["point"])
    position = shown = start if entry["forced"] else before
    if entry["forced"]:
        place = [tuple(cell) for cell in line].index(point)
        assert (place == 0) == (kind in ("unblocked", "leaves", "had"))
        for number, cell in enumerate(line[: place - (kind == "traps")]):
            position = position.after(cell, OTHER[winner] if number % 2 else winner)
    shape, stones = position.shape(point, colour)
    assert shape == reason["shape"]
    assert set(map(tuple, reason["stones"])) <= stones
    assert all(shown.stones[tuple(stone)] == colour for stone in reason["stones"])
    assert kind in ("leads-to", "traps") or len(reason["stones"]) >= 2
    if kind == "unblocked":
        assert before.shape(point, colour)[0] == shape
    elif kind == "traps":
        assert position.is_foul(point, "black")
    elif kind == "makes":
        assert (colour, point) == (mover, tuple(entry["best"]))
        assert before.shape(entry["cell"], mover)[0] != shape
    elif kind == "stops":
        better = before.after(entry["best"], mover)
        assert after.shape(point, colour)[0] == shape
        assert not better.is_empty(point) or better.shape(point, colour)[0] != shape
