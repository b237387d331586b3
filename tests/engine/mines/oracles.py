"""Slow, plain solvers that share no code with the engine's, and positions to try it on."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

from engine.mines.position import Position


@cache
def around(cell, width, height):
    row, col = cell
    return frozenset(
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(col - 1, 0), min(col + 2, width))
        if (r, c) != cell
    )


def all_cells(width, height):
    return [(row, col) for row in range(height) for col in range(width)]


def picture(width, height, mines, opened, flags=()):
    def mark(cell):
        if cell in opened:
            return str(len(around(cell, width, height) & mines))
        return "F" if cell in flags else "."

    rows = ["".join(mark((row, col)) for col in range(width)) for row in range(height)]
    return Position.parse("\n".join(rows), len(mines))


def open_cells(cells, width, height, mines, opened):
    queue = list(cells)
    for cell in queue:
        assert cell not in mines, f"{cell} is a mine"
        if cell not in opened:
            opened.add(cell)
            if not around(cell, width, height) & mines:
                queue += around(cell, width, height)


def read(position):
    """The covered cells, and for each open cell its covered neighbours and its number."""
    rows = str(position).split("\n")
    cells = all_cells(position.width, position.height)
    covered = {(row, col) for row, col in cells if rows[row][col] in ".F"}
    numbers = {
        cell: (around(cell, position.width, position.height) & covered, int(rows[cell[0]][cell[1]]))
        for cell in cells
        if cell not in covered
    }
    return covered, numbers


def every_layout(position):
    covered, numbers = read(position)
    layouts = map(frozenset, combinations(sorted(covered), position.mines))
    return [
        layout
        for layout in layouts
        if all(len(cells & layout) == number for cells, number in numbers.values())
    ]


def brute_probabilities(position):
    layouts = every_layout(position)
    counts = Counter(cell for layout in layouts for cell in layout)
    return {cell: counts[cell] / len(layouts) for cell in read(position)[0]}


def assume(rules, safe=(), mines=()):
    safe, mines = frozenset(safe), frozenset(mines)
    return [(cells - safe - mines, number - len(cells & mines)) for cells, number in rules]


def satisfiable(rules):
    """Backtracking over (cells, number of mines) rules."""
    if any(not 0 <= number <= len(cells) for cells, number in rules):
        return False
    rules = [rule for rule in rules if rule[0]]
    if not rules:
        return True
    safe = {cell for cells, number in rules if number == 0 for cell in cells}
    mines = {cell for cells, number in rules if number == len(cells) for cell in cells}
    if safe or mines:
        return not safe & mines and satisfiable(assume(rules, safe, mines))
    cell = min(min(rules, key=lambda rule: len(rule[0]))[0])
    return satisfiable(assume(rules, mines=[cell])) or satisfiable(assume(rules, safe=[cell]))


def proves(rules, cell, mine):
    return not satisfiable([*rules, (frozenset([cell]), 0 if mine else 1)])


def solvable(width, height, mines, first):
    """Whether logic clears the board: subtract overlapping numbers, and last use the total."""
    opened, marked = set(), set()
    open_cells([first], width, height, mines, opened)
    active = set(opened)
    while len(opened) + len(mines) < width * height:
        rules = {}
        for cell in active:
            near = around(cell, width, height)
            if cells := near - opened - marked:
                rules[cell] = cells, len(near & mines) - len(near & marked)
        safe, found = set(), set()
        for (row, col), (cells, number) in rules.items():
            if number in (0, len(cells)):
                (found if number else safe).update(cells)
                continue
            for near in [(row + r, col + c) for r in range(-2, 3) for c in range(-2, 3)]:
                others, other_number = rules.get(near, (cells, number))
                if number - other_number == len(cells - others):
                    found |= cells - others
                    safe |= others - cells
        if not safe and not found:
            return len(marked) == len(mines)
        assert found <= mines
        marked |= found
        before = set(opened)
        open_cells(safe, width, height, mines, opened)
        active = set(rules) | opened - before
    return True


def best_wins(position):
    """For each first move, how many layouts perfect play then wins."""
    covered, _ = read(position)
    size = position.width, position.height

    def split(layouts, cell):
        groups = {}
        for layout in layouts:
            if cell not in layout:
                groups.setdefault(len(around(cell, *size) & layout), []).append(layout)
        return [tuple(group) for group in groups.values()]

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        splits = [split(layouts, cell) for cell in covered]
        return max(sum(map(wins, groups)) for groups in splits if groups != [layouts])

    layouts = every_layout(position)
    return {cell: sum(map(wins, split(layouts, cell))) for cell in covered}


def scattered(seed, width, height, count, share):
    """A board with a share of its safe cells opened at random; and its mines."""
    chance = random.Random(seed)
    cells = all_cells(width, height)
    mines = set(chance.sample(cells, count))
    opened = {cell for cell in cells if cell not in mines and chance.random() < share}
    return picture(width, height, mines, opened), mines


def played(seed, width, height, count, choose, flag_share=0.0):
    """Each position of a game, with its mines. ``choose`` names the cells to open next.

    Where it names a mine, a random safe cell opens instead, so that every game is played out.
    """
    chance = random.Random(seed)
    cells = all_cells(width, height)
    mines = set(chance.sample(cells, count))
    flags = {cell for cell in sorted(mines) if chance.random() < flag_share}
    opened, chosen = set(), []
    while True:
        rest = [cell for cell in cells if cell not in opened and cell not in mines]
        chosen = [cell for cell in chosen if cell not in mines] or [chance.choice(rest)]
        open_cells(chosen, width, height, mines, opened)
        if len(opened) + count == len(cells):
            return
        position = picture(width, height, mines, opened, flags)
        yield position, mines
        chosen = choose(position)
