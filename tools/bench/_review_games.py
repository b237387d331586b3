"""Games for the Gomoku review to judge."""

import random

from engine.aliases import Cell
from engine.gomoku.game import Game, new_record
from engine.gomoku.scores import win_chance
from engine.gomoku.searcher import Searcher
from engine.gomoku.state import State

_LONGEST = 100
_LEVEL = (0.3, 0.7)
_NEAR_CENTRE = [(row, col) for row in range(4, 11) for col in range(4, 11)]


def planted_game(searcher: Searcher, rule: str, seed: int, nodes: int) -> tuple[list[Cell], int]:
    """Level play, one plausible move that allows a forced win, and that win; with the move's ply.

    The side that errs stood no worse before it, by a search of so many nodes.
    """
    chance = random.Random(seed)
    searcher.forget()
    while True:
        state = _level_opening(searcher, rule, chance, nodes)
        earliest = chance.randint(10, 24)
        while len(state.stones) < earliest + 10 and not state.is_over:
            searcher.set_position(**state.position())
            best = searcher.search(nodes)
            if best is None or not 0.15 < win_chance(best.score) < 0.85:
                break
            if len(state.stones) >= earliest and win_chance(best.score) >= 0.5:
                for cell, _ in searcher.instincts(6):
                    after = state.copy()
                    after.apply(after.turn, cell)
                    searcher.set_position(**after.position())
                    if win := searcher.forced_win(nodes=nodes // 8).line:
                        return after.stones + win, len(after.stones)
            state.apply(state.turn, best.move)


def casual_game(searcher: Searcher, rule: str, seed: int, nodes: int, slips: float) -> State:
    """A game that someone wins, in which a share of the moves are made by instinct."""
    chance = random.Random(seed)
    searcher.forget()
    while True:
        state = _level_opening(searcher, rule, chance, nodes)
        while len(state.stones) < _LONGEST and not state.is_over:
            searcher.set_position(**state.position())
            best = searcher.search(nodes)
            if best is None:
                break
            slip = chance.random() < slips and chance.choice(searcher.instincts(3))[0]
            state.apply(state.turn, slip or best.move)
        if state.winner:
            return state


def _level_opening(searcher: Searcher, rule: str, chance: random.Random, nodes: int) -> State:
    while True:
        state = Game(new_record({"rule": rule}, chance.sample(_NEAR_CENTRE, 5))).state
        searcher.set_position(**state.position())
        best = searcher.search(nodes)
        if best and _LEVEL[0] < win_chance(best.score) < _LEVEL[1]:
            return state
