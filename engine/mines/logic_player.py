"""Plays a known layout by logic alone, quickly, and can take its deductions back."""

from __future__ import annotations

from .board import neighbour_table

UNKNOWN, OPEN, MARKED = 0, 1, 2


class LogicPlayer:
    """Settles cells by one number or by two overlapping ones, using only what a player would see.

    ``order`` holds every index: the first ``done`` in the order they were settled, then the rest.
    For each index, ``unknown`` counts its unsettled neighbours and ``lacking`` the mines in them.

    No deduction made so far depends on what the unsettled cells hold: one number settles all its
    cells, and the cells that two numbers share add the same to both. So ``flip`` spoils nothing.
    """

    def __init__(self, width: int, height: int, mines: list[int]) -> None:
        size = width * height
        self.neighbours = neighbour_table(width, height)
        self.mined = [0] * size
        self.states = [UNKNOWN] * size
        self.unknown = [len(around) for around in self.neighbours]
        self.lacking = [0] * size
        self.order = list(range(size))
        self.done = 0
        self.mines_left = len(mines)
        self._places = list(range(size))
        self._deduction_starts = [0] * size
        self._singles: list[int] = []
        self._pairs: list[int] = []
        self._awaits_pairs = [False] * size
        for cell in mines:
            self.mined[cell] = 1
            for near in self.neighbours[cell]:
                self.lacking[near] += 1

    def settle(self, cells: list[int]) -> None:
        """Open or mark unsettled cells, as one deduction."""
        states, unknown, lacking = self.states, self.unknown, self.lacking
        order, places, singles = self.order, self._places, self._singles
        start = done = self.done
        for cell in cells:
            displaced, place = order[done], places[cell]
            order[place], places[displaced] = displaced, place
            order[done], places[cell] = cell, done
            done += 1
            self._deduction_starts[cell] = start
            mine = self.mined[cell]
            if mine:
                states[cell] = MARKED
                self.mines_left -= 1
            else:
                states[cell] = OPEN
                singles.append(cell)
            for near in self.neighbours[cell]:
                unknown[near] -= 1
                lacking[near] -= mine
                if states[near] == OPEN and unknown[near]:
                    singles.append(near)
        self.done = done

    def advance(self, most: int) -> bool:
        """Settle about ``most`` more cells. False if it gets stuck first."""
        unknown, lacking, awaits_pairs = self.unknown, self.lacking, self._awaits_pairs
        singles, pairs = self._singles, self._pairs
        goal = self.done + most
        while self.done < goal:
            if singles:
                cell = singles.pop()
                if not unknown[cell] or self.states[cell] != OPEN:
                    continue
                if lacking[cell] == 0 or lacking[cell] == unknown[cell]:
                    self.settle(self.unsettled_around(cell))
                elif not awaits_pairs[cell]:
                    awaits_pairs[cell] = True
                    pairs.append(cell)
            elif pairs:
                cell = pairs.pop()
                awaits_pairs[cell] = False
                if unknown[cell] and self.states[cell] == OPEN:
                    self._try_pairs(cell)
            else:
                return False
        return True

    def unsettled_around(self, cell: int) -> list[int]:
        states = self.states
        return [near for near in self.neighbours[cell] if not states[near]]

    def _try_pairs(self, cell: int) -> None:
        states, unknown, lacking = self.states, self.unknown, self.lacking
        own = self.unsettled_around(cell)
        sharers = [at for near in own for at in self.neighbours[near] if states[at] == OPEN]
        for other in sharers:
            if other != cell:
                shared = sharers.count(other)
                only_own, only_other = len(own) - shared, unknown[other] - shared
                excess = lacking[other] - lacking[cell]
                if (only_own or only_other) and (excess == only_other or -excess == only_own):
                    theirs = self.unsettled_around(other)
                    self.settle([at for at in own + theirs if (at in own) != (at in theirs)])
                    self._singles.append(cell)
                    return

    def flip(self, cell: int) -> None:
        """Put a mine in an unsettled cell, or take its mine out."""
        change = 1 - 2 * self.mined[cell]
        self.mined[cell] += change
        self.mines_left += change
        for near in self.neighbours[cell]:
            self.lacking[near] += change
            self._singles.append(near)

    def unsettle(self, cell: int) -> None:
        """Take back the deduction that settled a cell, and all later ones."""
        start = self._deduction_starts[cell]
        undone = self.order[start : self.done]
        self.done = start
        for each in undone:
            self.states[each] = UNKNOWN
        for each in undone:
            mine = self.mined[each]
            self.mines_left += mine
            for near in self.neighbours[each]:
                self.unknown[near] += 1
                self.lacking[near] += mine
                if self.states[near] == OPEN:
                    self._singles.append(near)
