"""Decides whether fours and open threes win a freestyle position.

It shares no code with the engine and uses none of its weights, so it can check the engine's
answers, and its own never change. It is a depth-first proof-number search. One side's stones are
one integer that holds every line of the board end to end, so a shift moves along all of them.
"""

from collections.abc import Iterable

from engine.aliases import Cell

_SIZE = 15
_INFINITY = 10**9

_Node = tuple[int, int, bool]  # the attacker's stones, the defender's, and if the attacker moves


def _lay_out() -> tuple[dict[Cell, int], dict[int, int]]:
    """Each cell's four bits, by the cell and by the place of any one of them."""
    cells = [(row, col) for row in range(_SIZE) for col in range(_SIZE)]
    bits = dict.fromkeys(cells, 0)
    owners, place = {}, 0
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        for row, col in cells:
            if (row - down, col - across) not in bits:
                while (row, col) in bits:
                    bits[row, col] |= 1 << place
                    owners[place] = row, col
                    row, col, place = row + down, col + across, place + 1  # noqa: PLW2901
                place += 1  # a wall between lines
    return bits, {place: bits[cell] for place, cell in owners.items()}


_STONE, _STONE_AT = _lay_out()
_BOARD = sum(_STONE.values())


def wins(
    attacker: Iterable[Cell], defender: Iterable[Cell], attacker_moves: bool, nodes: int
) -> bool | None:
    """Whether the attacker wins; None if so many nodes do not settle it."""
    root = sum(map(_STONE.__getitem__, attacker)), sum(map(_STONE.__getitem__, defender))
    proof, disproof = _Search(nodes).settle((*root, attacker_moves), _INFINITY, _INFINITY)
    return None if proof and disproof else (proof == 0) == attacker_moves


class _Search:
    """A node's two numbers are the work left to show that its mover succeeds, and that it fails."""

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes
        self._numbers: dict[_Node, tuple[int, int]] = {}
        self._children: dict[_Node, list[_Node]] = {}

    def settle(self, node: _Node, most_proof: int, most_disproof: int) -> tuple[int, int]:
        """Work on the node until one of its numbers reaches its limit."""
        children = self._children.get(node)
        if children is None:
            moves = _attacks(*node[:2]) if node[2] else _defences(*node[:2])
            if moves is None:
                self._numbers[node] = (0, _INFINITY)
                return self._numbers[node]
            children = self._children[node] = [_after(node, stone) for stone in moves]
        while True:
            numbers = [self._numbers.get(child, (1, 1)) for child in children]
            easiest = [*sorted(failing for _, failing in numbers), _INFINITY, _INFINITY]
            proof = easiest[0]
            disproof = min(sum(succeeding for succeeding, _ in numbers), _INFINITY - bool(proof))
            self._numbers[node] = proof, disproof
            if proof >= most_proof or disproof >= most_disproof or self._nodes <= 0:
                return proof, disproof
            self._nodes -= 1
            at = [failing for _, failing in numbers].index(proof)
            # Staying a little past the runner-up saves going to and fro between the two.
            threshold = min(most_proof, easiest[1] * 3 // 2 + 1)
            self.settle(children[at], most_disproof - disproof + numbers[at][0], threshold)


def _after(node: _Node, stone: int) -> _Node:
    attacker, defender, attacker_moves = node
    if attacker_moves:
        return attacker | stone, defender, False
    return attacker, defender | stone, True


def _attacks(attacker: int, defender: int) -> list[int] | None:
    """The moves that may keep the attack going; None if it has won."""
    if _fives(attacker, defender):
        return None
    blocks = _fives(defender, attacker)
    if blocks:
        return blocks if len(blocks) == 1 else []
    fours = _fours(attacker, defender)
    if any(len(_fives(attacker | stone, defender)) > 1 for stone in fours):
        return None
    return fours + [stone for stone in _open_threes(attacker, defender) if stone not in fours]


def _defences(attacker: int, defender: int) -> list[int] | None:
    """The moves that do not lose at once; None if there is nothing to defend against."""
    if _fives(defender, attacker):
        return None
    blocks = _fives(attacker, defender)
    if blocks:
        return blocks if len(blocks) == 1 else []
    # A four with two ways to five is stopped only on its own point, or on one of those.
    threats = [
        {stone, *fives}
        for stone in _fours(attacker, defender)
        if len(fives := _fives(attacker | stone, defender)) > 1
    ]
    if not threats:
        return None
    return sorted(set.intersection(*threats).union(_fours(defender, attacker)))


def _fives(own: int, others: int) -> list[int]:
    return _gaps(_windows(own, others, 5, 4), 5, own)


def _fours(own: int, others: int) -> list[int]:
    return _gaps(_windows(own, others, 5, 3), 5, own)


def _open_threes(own: int, others: int) -> list[int]:
    empty = _BOARD ^ own ^ others
    return _gaps(_windows(own, others, 4, 2) & empty << 1 & empty >> 4, 4, own)


def _windows(own: int, others: int, length: int, count: int) -> int:
    """Where each stretch begins that has exactly ``count`` own stones, and is otherwise empty."""
    free = clear = _BOARD ^ others
    ones, twos, fours = own, 0, 0
    for shift in range(1, length):
        clear &= free >> shift
        stones = own >> shift
        carry = ones & stones
        ones, twos, fours = ones ^ stones, twos ^ carry, fours | twos & carry
    return clear & {2: twos & ~ones, 3: twos & ones, 4: fours & ~ones}[count]


def _gaps(starts: int, length: int, own: int) -> list[int]:
    """A stone for each empty cell of these stretches."""
    stones = []
    if starts:
        places = 0
        for shift in range(length):
            places |= starts << shift
        places &= ~own
        while places:
            stones.append(_STONE_AT[places.bit_length() - 1])
            places &= ~stones[-1]
    return stones
