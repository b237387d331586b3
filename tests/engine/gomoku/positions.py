"""Positions for the Gomoku tests, written as players write them. All are on 15x15."""

import random

from engine.gomoku.board import Board
from engine.gomoku.game import Game
from engine.gomoku.links import read_link
from engine.gomoku.move_list import read_moves

ALL_CELLS = [(row, column) for row in range(15) for column in range(15)]


def cells(names):
    return read_moves(names, 15)


def cell(name):
    return cells(name)[0]


def game_after(moves, **settings):
    return Game(read_link({"moves": moves, **{k: str(v) for k, v in settings.items()}}))


def board_with(black, white="", rule="renju"):
    board = Board(15, rule)
    for colour, names in (("black", black), ("white", white)):
        for stone in cells(names):
            board[stone] = colour
    return board


def dense_position(seed):
    """Black and white stones crowded into a patch, which may touch the edge. It holds no five."""
    chance = random.Random(seed)
    side = chance.randint(7, 11)
    top, left = chance.randint(0, 15 - side), chance.randint(0, 15 - side)
    patch = [(top + row, left + column) for row in range(side) for column in range(side)]
    board = Board(15, "freestyle")
    for stone in chance.sample(patch, int(len(patch) * chance.uniform(0.25, 0.5))):
        colour = "black" if chance.random() < 0.8 else "white"
        if not board.five(board.point(stone), colour):
            board[stone] = colour
    return board.cells("black"), board.cells("white")


def drawn_game(size):
    """Alternating moves that fill the board and never make five."""
    board = [(row, column) for row in range(size) for column in range(size)]
    black = [(row, column) for row, column in board if (column + 2 * row) % 4 < 2]
    white = [stone for stone in board if stone not in black]
    assert 0 <= len(black) - len(white) <= 1
    return [(black, white)[number % 2][number // 2] for number in range(len(board))]


def take_back(game):
    path = game.record.path()
    game.seek(*path[-2:-1])
