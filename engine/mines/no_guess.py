"""Boards that logic alone solves.

A random board is played by logic, and wherever play gets stuck a few mines are moved to or from
cells not yet reached. The deductions already made stay true (see ``LogicPlayer``), so one pass to
the end both makes the board and proves it. Nothing here depends on the order of a set or a dict.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from ..rng import Random, draw_to_front
from .logic_player import MARKED, OPEN, LogicPlayer
from .settings import check_no_guess, free_places

if TYPE_CHECKING:
    from ..aliases import Cell
    from ..steps import Steps

_SLICE = 80  # cells settled between two reports
_REPAIR_COST = 12  # a repair takes about as long as settling this many cells
_MAX_BACKTRACKS = 20  # in a row, before starting again
_ATTEMPTS = 2000
_POCKET = 12  # cells; a larger walled-in area is broken into rather than filled
_DENSITY_BIAS = 8  # how strongly repairs keep the unsettled cells at the board's density


def generate(width: int, height: int, mines: int, first: Cell, seed: int) -> Steps[list[Cell]]:
    """The mined cells.

    The first click opens an area. Raises ``InputError`` for what ``check_no_guess`` refuses.
    """
    check_no_guess(width, height, mines)
    places = free_places(width, height, mines, first, True)
    random = Random(seed)
    if min(width, height) == 2:
        return _strip(width, mines, places, random)
    progress = 0.0
    for _ in range(_ATTEMPTS):
        draw_to_front(places, mines, random)
        yield progress
        player = LogicPlayer(width, height, places[:mines])
        attempt = _Attempt(player, first[0] * width + first[1], random)
        while attempt.backtracks < _MAX_BACKTRACKS:
            yield progress
            if attempt.work():
                return [divmod(at, width) for at in range(width * height) if player.mined[at]]
            progress = max(progress, 0.99 * player.done / (width * height))
    raise InputError("no-guess.not-found", "no board that needs no guess was found")


def _strip(width: int, mines: int, places: list[int], random: Random) -> list[Cell]:
    """A board two cells across. Mines must fill its breadth, and then hide all behind them.

    So the mines form a solid block at each end.
    """
    cells = [(at // width, at % width) for at in places]
    along = 0 if width == 2 else 1
    lines = sorted({cell[along] for cell in cells})
    before = len([line for place, line in enumerate(lines) if line == place])
    count = mines // 2
    fewest = max(count - (len(lines) - before), 0)
    head = fewest + random.below(min(before, count) - fewest + 1)
    chosen = lines[:head] + lines[len(lines) - (count - head) :]
    return [cell for cell in cells if cell[along] in chosen]


class _Attempt:
    """One attempt: plays a board and repairs it on the way."""

    def __init__(self, player: LogicPlayer, first: int, random: Random) -> None:
        self.backtracks = 0
        self._player = player
        self._random = random
        self._size = len(player.order)
        player.settle([first] + list(player.neighbours[first]))
        self._opening = player.done
        self._density = player.mines_left / (self._size - player.done)
        self._oldest = 0
        self._furthest = 0

    def work(self) -> bool:
        """Do one slice. True once the board is solved."""
        player = self._player
        effort = 0
        while effort < _SLICE and self.backtracks < _MAX_BACKTRACKS:
            before = player.done
            stuck = not player.advance(_SLICE - effort)
            effort += player.done - before + _REPAIR_COST
            if stuck:
                if player.mines_left == self._size - player.done:
                    return True
                self._repair()
        return False

    def _repair(self) -> None:
        """Repair where play first got stuck, while there are still cells to swap with."""
        player = self._player
        while not player.unknown[player.order[self._oldest]]:
            self._oldest += 1
        reachable: set[int] = set()
        for place in range(self._oldest, player.done):
            cell = player.order[place]
            if player.unknown[cell]:
                if player.states[cell] == OPEN:
                    self._empty_or_fill(cell)
                    return
                if self._fill_pocket(player.unsettled_around(cell)[0], reachable):
                    return
        self._open_wall()

    def _empty_or_fill(self, number: int) -> None:
        """Empty or fill a number's cells: whichever moves fewer mines and keeps the rest even."""
        player = self._player
        cells = player.unsettled_around(number)
        surplus = player.mines_left / (self._size - player.done) - self._density
        # Filling builds walls, so each backtrack leans further towards emptying.
        lean = min(_DENSITY_BIAS * surplus, 1) - self.backtracks
        fill = int(2 * player.lacking[number] - len(cells) + lean > 0)
        if not (self._make_all(cells, fill) or self._make_all(cells, 1 - fill)):
            reach = min(player.done - self._opening, 8 + 2 * self.backtracks)
            if not reach:
                self.backtracks = _MAX_BACKTRACKS
                return
            settled = player.order[player.done - 1 - self._random.below(reach)]
            self._swap(settled, [at for at in cells if player.mined[at] != player.mined[settled]])

    def _fill_pocket(self, start: int, reachable: set[int]) -> bool:
        """Fill a small pocket that mines have walled in, since no number will ever touch it.

        ``reachable`` gathers the cells that turn out to lie in no such pocket.
        """
        player = self._player
        largest = _POCKET + self._size // 100
        pocket, seen = [start], {start}
        for cell in pocket:
            for near in player.neighbours[cell]:
                if player.states[near] == OPEN or near in reachable or len(pocket) > largest:
                    reachable.update(pocket)
                    return False
                if player.states[near] != MARKED and near not in seen:
                    seen.add(near)
                    pocket.append(near)
        if not self._make_all(pocket, 1):
            return False
        player.settle(pocket)
        return True

    def _open_wall(self) -> None:
        """All that is left is walled in: move the newest mine of the wall inside."""
        player = self._player
        place = player.done - 1
        while not player.unknown[player.order[place]]:
            place -= 1
        inside = [cell for cell in player.order[player.done :] if not player.mined[cell]]
        self._swap(player.order[place], inside)

    def _swap(self, settled: int, choices: list[int]) -> None:
        """Swap a settled cell with one of ``choices``, and go back to before it was settled."""
        player = self._player
        self.backtracks = 0 if player.done > self._furthest else self.backtracks + 1
        self._furthest = max(self._furthest, player.done)
        player.unsettle(settled)
        player.flip(settled)
        player.flip(choices[self._random.below(len(choices))])
        self._oldest = 0

    def _make_all(self, cells: list[int], mine: int) -> bool:
        """Make cells all mines or all safe by swapping with other unsettled cells, if enough."""
        player, random = self._player, self._random
        wrong = [cell for cell in cells if player.mined[cell] != mine]
        unsettled = self._size - player.done
        if (player.mines_left if mine else unsettled - player.mines_left) < len(cells):
            return False
        for cell in wrong:
            while True:
                other = player.order[player.done + random.below(unsettled)]
                if player.mined[other] == mine and other not in cells:
                    break
            player.flip(cell)
            player.flip(other)
        return True
