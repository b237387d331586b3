"""Turns games into arrays to fit on, with the compiled search's features of each position."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.aliases import Cell
from engine.gomoku.search import layout, terms
from engine.gomoku.search.board import count_of
from engine.gomoku.search.profiles import shape_in
from engine.gomoku.searcher import Searcher
from tools.accelerator.runtime import CompiledCore
from tools.tune.self_play import Game, set_moves
from tools.tune.weights_file import CELL_FEATURES, PAIRS, SCORE_SCALE, Floats

Numbers = NDArray[Any]

_TD_LAMBDA = 0.6  # how much of a position's target comes from the positions after it
_MAX_MOVES = 96


@dataclass
class Group:
    """The positions with the same weight sets for the mover and the opponent."""

    mover: int
    opponent: int
    features: Numbers  # by position, side and cell feature: how many cells have it
    targets: Floats  # the mover's expected result
    # By position and move, the best first and the gaps -1: the mover's profile, the opponent's,
    # and the classes of the offsets from their last move and from ours.
    moves: Numbers


@dataclass
class Samples:
    profiles: Floats  # by profile and cell feature
    groups: list[Group]

    @cached_property
    def kinds(self) -> Numbers:
        """By profile."""
        return np.asarray(self.profiles[:, layout.SHAPE_PAIRS :].argmax(axis=1))


def collect(games: list[Game]) -> Samples:
    core = CompiledCore()
    searcher = Searcher(core)
    mem = np.ctypeslib.as_array(core.mem)
    rows = defaultdict(list)
    for game in games:
        for turn, target in enumerate(_targets(game)):
            moves = game["moves"][: game["opening"] + turn]
            set_moves(searcher, game["rule"], moves)
            sides = [len(moves) % 2, 1 - len(moves) % 2]
            if count_of(core.mem, sides[1], terms.MAKES_FIVE):
                continue  # a forced block is neither evaluated nor ordered
            core.begin_search(1, terms.NO_MOVE)
            addresses = mem[layout.PROFILE_AT : layout.FOURS].reshape(2, -1)[sides]
            profiles = ((addresses - layout.PROFILES) // layout.PROFILE_SIZE).astype(np.int16)
            listed = _moves(mem, profiles, moves, game["best"][turn])
            if game["scores"][turn] < -terms.DECIDED:
                listed[1:] = -1  # any move loses, so there is nothing to learn of their order
            weight_sets = tuple(int(mem[layout.WEIGHT_SET + side]) for side in sides)
            rows[weight_sets].append((profiles, target, listed))
    table = _profile_features(mem)
    groups = []
    for (mover, opponent), found in rows.items():
        boards, targets, listings = zip(*found)
        features = np.concatenate(
            [_count(boards[start : start + 1024], table) for start in range(0, len(boards), 1024)]
        )
        groups.append(Group(mover, opponent, features, np.array(targets, "f"), np.stack(listings)))
    return Samples(table, groups)


def _targets(game: Game) -> list[float]:
    """Each position's score as a chance, blended with what followed from best play, as in TD(λ)."""
    targets = []
    later = game["result"]
    for turn in reversed(range(len(game["scores"]))):
        chance = 1 / (1 + np.exp(-game["scores"][turn] / SCORE_SCALE))
        if game["moves"][game["opening"] + turn] == game["best"][turn]:
            chance += _TD_LAMBDA * (1 - later - chance)
        targets.append(chance)
        later = chance
    return targets[::-1]


def _index(cell: Cell) -> int:
    return cell[0] * terms.WIDTH + cell[1]


def _moves(mem: Numbers, profiles: Numbers, played: list[Cell], best: Cell) -> Numbers:
    cells = mem[layout.ROOT_MOVES : layout.ROOT_MOVES + mem[layout.ROOT_COUNT]]
    cells = np.concatenate([[_index(best)], cells[cells != _index(best)]])[:_MAX_MOVES]
    listed = np.full((_MAX_MOVES, 4), -1, np.int16)
    listed[: len(cells), :2] = profiles[:, cells].T
    for back in (1, 2):
        offsets = mem[layout.SPREAD + cells] - mem[layout.SPREAD + _index(played[-back])]
        listed[: len(cells), 1 + back] = mem[layout.OFFSET_CLASS + offsets]
    return listed


def _profile_features(mem: Numbers) -> Floats:
    table = np.zeros((mem[layout.PROFILE_COUNT], CELL_FEATURES), np.float32)
    index = mem[layout.PROFILE_INDEX : layout.PROFILES]
    for address, entry in zip(*np.unique(index, return_index=True)):
        if address:
            row = table[(address - layout.PROFILES) // layout.PROFILE_SIZE]
            shapes = sorted((shape_in(int(entry), line) for line in range(4)), reverse=True)
            for pair in combinations(shapes, 2):
                row[PAIRS.index(pair)] += 1
            row[layout.SHAPE_PAIRS + mem[address + layout.PROFILE_KIND]] = 1
    return table


def _count(boards: tuple[Numbers, ...], table: Floats) -> Numbers:
    sides = np.concatenate(boards) + len(table) * np.arange(2 * len(boards))[:, None]
    tally = np.bincount(sides.ravel(), minlength=len(sides) * len(table)).astype(np.float32)
    counts: Numbers = (tally.reshape(-1, len(table)) @ table).astype(np.int16)
    return counts.reshape(len(boards), 2, CELL_FEATURES)
