"""Boards that logic alone solves.

A random board is played by logic, and wherever play gets stuck a few mines are moved to or from
cells not yet reached. The deductions already made stay true (see ``Walker``), so one walk to the
end both makes the board and proves it. Nothing here depends on the order of a set or a dict.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import InputError
from ..rng import Random
from .layout import check_no_guess, draw_to_front, free_places
from .walker import MARKED, OPEN, Walker

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..aliases import Cell

_SLICE = 80  # cells settled between two reports
_REPAIR_COST = 12  # a repair takes about as long as settling this many cells
_SETBACKS = 20  # in a row, before starting again
_ATTEMPTS = 2000
_POCKET = 12  # cells; a larger walled-in area is broken into rather than filled
_PULL = 8  # how strongly repairs keep the unsettled cells at the board's density


def generate(
    width: int, height: int, mines: int, first: Cell, seed: int
) -> Iterator[tuple[float, set[Cell] | None]]:
    """Yield ``(progress, None)`` after each short slice of work, and at last ``(1.0, mines)``.

    The first click opens an area. Raises ``InputError`` for what ``check_no_guess`` refuses.
    """
    check_no_guess(width, height, mines)
    places = free_places(width, height, mines, first, True)
    random = Random(seed)
    if min(width, height) == 2:
        yield 1.0, _strip(width, mines, places, random)
        return
    progress = 0.0
    for _ in range(_ATTEMPTS):
        draw_to_front(places, mines, random)
        yield progress, None
        walker = Walker(width, height, places[:mines])
        maker = _Maker(walker, first[0] * width + first[1], random)
        while maker.setbacks < _SETBACKS:
            yield progress, None
            if maker.work():
                yield 1.0, {(at // width, at % width) for at in places if walker.mined[at]}
                return
            progress = max(progress, 0.99 * walker.done / (width * height))
    raise InputError("no-guess.not-found", "no board that needs no guess was found")


def _strip(width: int, mines: int, places: list[int], random: Random) -> set[Cell]:
    """A board two cells across. Its mines must come in whole rungs, and one hides all behind it.

    So the mines form a solid block at each end.
    """
    cells = [(at // width, at % width) for at in places]
    along = 0 if width == 2 else 1
    rungs = sorted({cell[along] for cell in cells})
    before = len([rung for place, rung in enumerate(rungs) if rung == place])
    count = mines // 2
    fewest = max(count - (len(rungs) - before), 0)
    head = fewest + random.below(min(before, count) - fewest + 1)
    chosen = rungs[:head] + rungs[len(rungs) - (count - head) :]
    return {cell for cell in cells if cell[along] in chosen}


class _Maker:
    """One attempt: walks a board and repairs it on the way."""

    def __init__(self, walker: Walker, first: int, random: Random) -> None:
        self.setbacks = 0
        self._walker = walker
        self._random = random
        self._size = len(walker.order)
        walker.settle([first] + list(walker.neighbours[first]))
        self._opening = walker.done
        self._density = walker.mines_left / (self._size - walker.done)
        self._oldest = 0
        self._furthest = 0

    def work(self) -> bool:
        """Do one slice. True once the board is solved."""
        walker = self._walker
        effort = 0
        while effort < _SLICE and self.setbacks < _SETBACKS:
            before = walker.done
            stuck = not walker.advance(_SLICE - effort)
            effort += walker.done - before + _REPAIR_COST
            if stuck:
                if walker.mines_left == self._size - walker.done:
                    return True
                self._repair()
        return False

    def _repair(self) -> None:
        """Deal with the oldest loose end first, while there are still cells to trade with."""
        walker = self._walker
        while not walker.unknown[walker.order[self._oldest]]:
            self._oldest += 1
        reachable: set[int] = set()
        for place in range(self._oldest, walker.done):
            cell = walker.order[place]
            if walker.unknown[cell]:
                if walker.states[cell] == OPEN:
                    self._decide(cell)
                    return
                if self._seal(walker.unsettled_around(cell)[0], reachable):
                    return
        self._breach()

    def _decide(self, number: int) -> None:
        """Empty or fill a number's cells: whichever moves fewer mines and keeps the rest even."""
        walker = self._walker
        cells = walker.unsettled_around(number)
        surplus = walker.mines_left / (self._size - walker.done) - self._density
        # Filling builds walls, so each setback leans further towards emptying.
        lean = min(_PULL * surplus, 1) - self.setbacks
        fill = int(2 * walker.lacking[number] - len(cells) + lean > 0)
        if not (self._make_all(cells, fill) or self._make_all(cells, 1 - fill)):
            reach = min(walker.done - self._opening, 8 + 2 * self.setbacks)
            if not reach:
                self.setbacks = _SETBACKS
                return
            settled = walker.order[walker.done - 1 - self._random.below(reach)]
            self._trade(settled, [at for at in cells if walker.mined[at] != walker.mined[settled]])

    def _seal(self, start: int, reachable: set[int]) -> bool:
        """Fill a small pocket that mines have walled in, since no number will ever see into it.

        ``reachable`` gathers the cells that turn out to lie in no such pocket.
        """
        walker = self._walker
        largest = _POCKET + self._size // 100
        pocket, seen = [start], {start}
        for cell in pocket:
            for near in walker.neighbours[cell]:
                if walker.states[near] == OPEN or near in reachable or len(pocket) > largest:
                    reachable.update(pocket)
                    return False
                if walker.states[near] != MARKED and near not in seen:
                    seen.add(near)
                    pocket.append(near)
        if not self._make_all(pocket, 1):
            return False
        walker.settle(pocket)
        return True

    def _breach(self) -> None:
        """All that is left is walled in: move the newest mine of the wall inside."""
        walker = self._walker
        place = walker.done - 1
        while not walker.unknown[walker.order[place]]:
            place -= 1
        inside = [cell for cell in walker.order[walker.done :] if not walker.mined[cell]]
        self._trade(walker.order[place], inside)

    def _trade(self, settled: int, choices: list[int]) -> None:
        """Swap a settled cell with one of ``choices``, and go back to before it was settled."""
        walker = self._walker
        self.setbacks = 0 if walker.done > self._furthest else self.setbacks + 1
        self._furthest = max(self._furthest, walker.done)
        walker.unsettle(settled)
        walker.flip(settled)
        walker.flip(choices[self._random.below(len(choices))])
        self._oldest = 0

    def _make_all(self, cells: list[int], mine: int) -> bool:
        """Make cells all mines or all safe by trading with other unsettled cells, if enough."""
        walker, random = self._walker, self._random
        wrong = [cell for cell in cells if walker.mined[cell] != mine]
        unsettled = self._size - walker.done
        if (walker.mines_left if mine else unsettled - walker.mines_left) < len(cells):
            return False
        for cell in wrong:
            while True:
                other = walker.order[walker.done + random.below(unsettled)]
                if walker.mined[other] == mine and other not in cells:
                    break
            walker.flip(cell)
            walker.flip(other)
        return True
