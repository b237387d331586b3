"""Positions for the search's tests, held and judged by the game's own rules."""

import random

from engine.gomoku.move_list import read_moves
from engine.gomoku.state import State


def state_after(moves, rule="freestyle", size=15):
    state = State({"size": size, "rule": rule, "opening": "free", "turn": "black"}, {})
    for cell in read_moves(moves, size) if isinstance(moves, str) else moves:
        state.apply(state.turn, cell)
    return state


def point(name, size=15):
    return read_moves(name, size)[0]


def show(searcher, state):
    searcher.set_position(**state.position())
    searcher.forget()
    return searcher


def legal_moves(state):
    forbidden = state.forbidden()
    return [cell for cell in state.board.cells("empty") if cell not in forbidden]


def casual_game(searcher, seed, rule, size, stones):
    """A sharp position of at most so many stones, reached without search, with no five to make."""
    chance = random.Random(seed)
    state = state_after([(chance.randrange(size), chance.randrange(size))], rule, size)
    calm = state.copy()
    while len(state.stones) < stones and not state.is_over:
        moves = [cell for cell, _ in show(searcher, state).top_priors(5)]
        if not any(searcher.makes_five(moves[0], colour) for colour in ("black", "white")):
            calm = state.copy()
        state.apply(state.turn, chance.choice(moves))
    return calm


def answer(steps):
    *_, last = steps
    return last
