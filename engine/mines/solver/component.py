"""Counts the ways to place mines in one component, without listing them.

The boxes are swept in an order that keeps few clues half filled. All placements that leave those
clues with the same needs have the same future, so they are counted together as one *state*.

Two things are packed into integers, so that one arithmetic operation does a loop's work:
a state holds each half-filled clue's need in a five-bit field, and a *series* holds the number of
placements with 0, 1, 2, ... mines in fields of ``width`` bits. Multiplying two series convolves
them.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import ldexp
from typing import TYPE_CHECKING

from .arithmetic import bit_length, comb, ratio, subsets
from .clues import ImpossibleError, clues_by_cell

if TYPE_CHECKING:
    from .budget import Budget
    from .clues import Cells, Clue

    _Box = tuple[Cells, list[int]]
    """Its cells, and the places of the clues that hold them."""

    _Stage = tuple[int, int, int, int, int]
    """One box of the sweep: its size, then, packed like a state, the needs of the clues that it
    starts, a 1 for each of its clues, the cells that clues have left after it, the borrow bits."""

ALMOST_SAFE = ldexp(1.0, -1000)
ALMOST_MINE = 1 - ldexp(1.0, -50)  # still below 1 when printed to 16 digits

_FIELD = 5
_BORROW = 16  # set in a field that went below zero
_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]
_NARROW_CELLS = 100  # up to here, one bit a cell is a cheap enough width for a series
_BOX_COST = 25
_KEPT_BOXES = 60_000


@dataclass(frozen=True, eq=False)
class Component:
    """``ways[k]`` placements use ``fewest + k`` mines, and ``risks[box][k]`` is a box's risk then.

    A risk is exactly 0 or 1 only where that is certain.
    """

    clues: tuple[Clue, ...]
    cells: frozenset[int]
    boxes: list[Cells]
    fewest: int
    ways: list[int]
    risks: list[list[float]]
    cost: int


class _Cache:
    """A cache of counted components. Most survive from one position to the next."""

    def __init__(self) -> None:
        self.components: dict[tuple[Clue, ...], Component] = {}
        self._boxes = 0

    def keep(self, component: Component) -> None:
        self._boxes += len(component.boxes)
        if self._boxes > _KEPT_BOXES:
            self.components.clear()
            self._boxes = len(component.boxes)
        self.components[component.clues] = component


_cache = _Cache()


def count_component(clues: tuple[Clue, ...], budget: Budget) -> Component:
    """Count a component. A cached one is charged again, so answers never depend on the past."""
    component = _cache.components.get(clues)
    if component is None:
        component = _count(clues, budget)
        _cache.keep(component)
    else:
        budget.spend(component.cost)
    return component


def forget_components() -> None:
    """Empty the cache, for a benchmark that times positions from cold."""
    _cache.components.clear()


def can_be_met(clues: tuple[Clue, ...], budget: Budget) -> bool:
    """Whether any placement fits a component."""
    return 0 in _sweep(_stages(clues, _ordered_boxes(clues), budget), 0, budget)[-1][0]


def placements(component: Component, budget: Budget) -> list[Cells]:
    """Every placement of a component, as its mined cells in no special order."""
    budget.spend(sum(component.ways) * len(component.boxes) // 4)
    boxes = _ordered_boxes(component.clues)
    stages = _stages(component.clues, boxes, budget)
    layers = _sweep(stages, 0, budget)
    futures: dict[int, list[Cells]] = {0: [()]}
    for (cells, _), stage, (layer, _) in zip(boxes[::-1], stages[::-1], layers[-2::-1]):
        size, needs, ones = stage[:3]
        earlier: dict[int, list[Cells]] = {}
        for mines in range(size + 1):
            for after, rests in futures.items():
                state = after - needs + mines * ones
                if state in layer:
                    found = [own + rest for own in subsets(cells, mines) for rest in rests]
                    earlier.setdefault(state, []).extend(found)
        futures = earlier
    return futures[0]


def _count(clues: tuple[Clue, ...], budget: Budget) -> Component:
    before = budget.left
    boxes = _ordered_boxes(clues)
    cells = frozenset([cell for box, _ in boxes for cell in box])
    stages = _stages(clues, boxes, budget)
    width = len(cells) + 4
    if len(cells) > _NARROW_CELLS:
        width = bit_length(_sweep(stages, 0, budget)[-1][0].get(0, 0)) + 4
    layers = _sweep(stages, width, budget)
    last, fewest = layers[-1]
    if 0 not in last:
        raise ImpossibleError
    mask = (1 << width) - 1
    shifts = range(0, bit_length(last[0]), width)
    ways = [last[0] >> shift & mask for shift in shifts]
    budget.spend(len(boxes) * len(ways))
    risks = []
    for (box, _), tally in zip(boxes, _tallies(stages, layers, width, budget)):
        size = len(box)
        risks.append([_share(tally >> at & mask, size * count) for at, count in zip(shifts, ways)])
    cost = before - budget.left
    return Component(clues, cells, [box for box, _ in boxes], fewest, ways, risks, cost)


def _share(part: int, whole: int) -> float:
    if not part:
        return 0.0
    if part == whole:
        return 1.0
    share = ratio(part, whole)
    return share if 0.0 < share < 1.0 else min(max(share, ALMOST_SAFE), ALMOST_MINE)


def _ordered_boxes(clues: tuple[Clue, ...]) -> list[_Box]:
    """Start at one end, and always finish the started clue that has the fewest boxes left."""
    holders_of = clues_by_cell(clues)
    boxes: list[tuple[list[int], list[int]]] = []
    waiting: list[list[int]] = [[] for _ in clues]
    for first, (cells, _) in enumerate(clues):
        own = len(boxes)
        for cell in cells:
            holders = holders_of[cell]
            if holders[0] == first:
                for box in boxes[own:]:
                    if box[1] == holders:
                        box[0].append(cell)
                        break
                else:
                    for place in holders:
                        waiting[place].append(len(boxes))
                    boxes.append(([cell], holders))
    left = [len(each) for each in waiting]
    started = [_far_end(waiting, boxes)]
    is_taken = [False] * len(boxes)
    ordered = []
    while started:
        for at in waiting[min(started, key=lambda place: left[place])]:
            if not is_taken[at]:
                is_taken[at] = True
                ordered.append((tuple(boxes[at][0]), boxes[at][1]))
                for place in boxes[at][1]:
                    left[place] -= 1
                    if place not in started:
                        started.append(place)
                    if not left[place]:
                        started.remove(place)
    return ordered


def _far_end(boxes_of_clue: list[list[int]], boxes: list[tuple[list[int], list[int]]]) -> int:
    queue, seen = [0], [True] + [False] * len(boxes_of_clue)
    for place in queue:
        for at in boxes_of_clue[place]:
            for other in boxes[at][1]:
                if not seen[other]:
                    seen[other] = True
                    queue.append(other)
    return queue[-1]


def _stages(clues: tuple[Clue, ...], boxes: list[_Box], budget: Budget) -> list[_Stage]:
    budget.spend(_BOX_COST * len(boxes))
    room = [len(cells) for cells, _ in clues]
    fields = [0] * len(clues)
    spare: list[int] = []
    next_field = 1
    packed_room = borrows = 0
    stages = []
    for cells, holders in boxes:
        size = len(cells)
        needs = ones = 0
        for place in holders:
            if not fields[place]:
                if not spare:
                    spare.append(next_field)
                    borrows += next_field * _BORROW
                    next_field <<= _FIELD
                fields[place] = field = spare.pop()
                needs += field * clues[place][1]
                packed_room += field * room[place]
            ones += fields[place]
        packed_room -= size * ones
        stages.append((size, needs, ones, packed_room, borrows))
        for place in holders:
            room[place] -= size
            if not room[place]:
                spare.append(fields[place])
    return stages


def _sweep(stages: list[_Stage], width: int, budget: Budget) -> list[tuple[dict[int, int], int]]:
    """Before each stage and after the last: every state's series, and the mines it starts from.

    With a width of 0 a series is a plain count.
    """
    layer, fewest = {0: 1}, 0
    layers = [(layer, fewest)]
    for size, needs, ones, room, borrows in stages:
        weight = 1 + bit_length(min(layer.values(), default=0)) // 1000
        budget.spend(len(layer) * (size + 1) * weight)
        following: dict[int, int] = {}
        for mines, ways in _CHOICES[size]:
            change, factor = needs - mines * ones, ways << mines * width
            for state, series in layer.items():
                after = state + change
                if not (after | room - after) & borrows:
                    following[after] = following.get(after, 0) + series * factor
        layer = following
        if width:
            fewest += _drop_empty_fields(layer, width)
        layers.append((layer, fewest))
    return layers


def _drop_empty_fields(layer: dict[int, int], width: int) -> int:
    """Shift out the low fields that no series uses, and return how many there were."""
    used = 0
    for series in layer.values():
        used |= series
    if not used or used & (1 << width) - 1:
        return 0
    empty = (bit_length(used & -used) - 1) // width
    for state in layer:
        layer[state] >>= empty * width
    return empty


def _tallies(
    stages: list[_Stage], layers: list[tuple[dict[int, int], int]], width: int, budget: Budget
) -> list[int]:
    """For each box, the series of its mines summed over all placements, by sweeping back."""
    last, fewest = layers[-1]
    weight = 1 + bit_length(last[0]) // 400 + (bit_length(last[0]) // 1500) ** 2
    futures, future_fewest = {0: 1}, 0
    tallies = []
    for (size, needs, ones, _, _), (layer, past_fewest) in zip(stages[::-1], layers[-2::-1]):
        budget.spend(len(futures) * (size + 1) * weight)
        earlier: dict[int, int] = {}
        tally = 0
        for mines, ways in _CHOICES[size]:
            change, factor = needs - mines * ones, ways << mines * width
            for after, future in futures.items():
                state = after - change
                if state in layer:
                    series = future * factor
                    earlier[state] = earlier.get(state, 0) + series
                    if mines:
                        tally += layer[state] * series * mines
        tallies.append(tally >> (fewest - past_fewest - future_fewest) * width)
        futures = earlier
        future_fewest += _drop_empty_fields(futures, width)
    return tallies[::-1]
