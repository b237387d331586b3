"""Perfect play where the layouts are few enough to list.

A set of layouts is an integer with one bit for each. Opening a cell splits a set by the number
shown; the value of a set is how many of its layouts the best play wins.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...sorting import stable_sorted
from .arithmetic import bit_counter, subsets
from .budget import OverBudgetError
from .component import placements

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .budget import Budget
    from .clues import Cells
    from .component import Component
    from .guess_position import GuessPosition

    _Move = tuple[int, list[int]]
    """The layouts in which a cell is safe, and the same split by its number."""

_DEEPEST = 22  # moves ahead; the call stack of MicroPython in a worker holds little more
_TABLES = 1021  # a prime. MicroPython hashes a long integer by its low bits, and big dicts are slow


def list_layouts(
    components: list[Component], floating: list[int], mines: int, budget: Budget
) -> list[Cells]:
    """The mined cells of every layout."""
    fewest = sum(component.fewest for component in components)
    most = fewest + sum(len(component.ways) - 1 for component in components) + len(floating)
    partial: list[Cells] = [()]
    for component in components:
        fewest -= component.fewest
        most -= component.fewest + len(component.ways) - 1
        options = placements(component, budget)
        budget.spend(len(partial) * len(options) // 2)
        partial = [
            start + option
            for start in partial
            for option in options
            if fewest <= mines - len(start) - len(option) <= most
        ]
    return [start + rest for start in partial for rest in subsets(floating, mines - len(start))]


class Endgame:
    """Searches every order of play over ``cells``, whose numbers depend on no other cell."""

    def __init__(
        self, board: GuessPosition, cells: list[int], layouts: list[Cells], budget: Budget
    ) -> None:
        self._budget = budget
        self._everything = (1 << len(layouts)) - 1
        self._size = size = bit_counter(len(layouts))
        self._depth = 0
        # By set of layouts: its wins, or minus an upper bound on them.
        self._tables: list[dict[int, int]] = [{} for _ in range(min(len(layouts), _TABLES) | 1)]
        octets = {cell: bytearray(len(layouts) // 8 + 1) for cell in cells}
        for place, layout in enumerate(layouts):
            at, bit = place >> 3, 1 << (place & 7)
            for cell in layout:
                octets[cell][at] |= bit
        mined = {cell: int.from_bytes(each, "little") for cell, each in octets.items()}
        self._moves: dict[int, _Move] = {}
        self._cells = cells
        for cell in cells:
            safe = self._everything & ~mined[cell]
            by_number = [safe]
            for near in board.around(cell):
                same, more = by_number + [0], [0] + by_number
                by_number = [a & ~mined[near] | b & mined[near] for a, b in zip(same, more)]
            groups = stable_sorted(filter(None, by_number), key=lambda group: -size(group))
            if len(groups) > 1:
                self._moves[cell] = safe, groups

    def improvements(self) -> Iterator[int]:
        """Try the cells in turn, and yield each that wins more layouts than all before it.

        A dead cell is never better than a living one, so nothing is yielded if all are dead.
        """
        moves = [self._moves[cell] for cell in self._cells if cell in self._moves]
        best = 0
        tried: list[int] = []
        for cell in self._cells:
            if cell in self._moves:
                safe, groups = self._moves[cell]
                size = self._size(safe)
                if size > best and not any(safe & other == safe for other in tried):
                    tried.append(safe)
                    wins = self._after(safe, size, groups, moves, best)
                    if wins > best:
                        best = wins
                        yield cell

    def _after(
        self, safe: int, size: int, groups: list[int], moves: list[_Move], floor: int
    ) -> int:
        """The wins after opening a cell; if at most ``floor``, only an upper bound."""
        wins = left = size
        for group in groups:
            part = group & safe
            if part:
                # Counting bits is slow on MicroPython, and most parts are one layout or the last.
                size = left if part == safe else self._size(part) if part & part - 1 else 1
                if size > 1:
                    wins -= size
                    wins += self._wins(part, size, moves, floor - wins)
                left -= size
                if wins <= floor or left < 2:
                    break
                safe ^= part
        return wins

    def _wins(self, layouts: int, size: int, moves: list[_Move], floor: int) -> int:
        """The wins of a set of layouts; if at most ``floor``, only an upper bound."""
        table = self._tables[layouts % len(self._tables)]
        wins = table.get(layouts, 0)
        if wins > 0 or 0 < -wins <= floor:
            return abs(wins)
        self._budget.spend(4 + len(moves))
        self._depth += 1
        if self._depth > _DEEPEST:
            raise OverBudgetError
        living = []
        for move in moves:
            safe = move[0] & layouts
            if safe:
                for group in move[1]:
                    part = group & safe
                    if part:
                        break
                if part != safe:
                    if safe == layouts:
                        wins = self._after(safe, size, move[1], moves, floor)
                        break
                    living.append((safe, move))
        else:
            wins = self._best_guess(living, floor)
        self._depth -= 1
        table[layouts] = wins if wins > floor else -wins
        return wins

    def _best_guess(self, living: list[tuple[int, _Move]], floor: int) -> int:
        moves = [move for _, move in living]
        best = 1
        tried: list[int] = []
        size = self._size
        for minus_size, place in sorted([(-size(each[0]), at) for at, each in enumerate(living)]):
            if -minus_size <= max(best, floor):
                return max(best, -minus_size)
            safe = living[place][0]
            for other in tried:
                # The cell tried before is safe whenever this one is, so it is as good a start.
                if safe & other == safe:
                    break
            else:
                tried.append(safe)
                wins = self._after(safe, -minus_size, moves[place][1], moves, max(best, floor))
                best = max(best, wins)
        return best
