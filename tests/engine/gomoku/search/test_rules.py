"""The search's idea of fives and fouls is that of the game's own rules."""

import random
from array import array

import pytest

from engine.gomoku.board import Board
from engine.gomoku.renju import forbidden_points
from engine.gomoku.search import board, entry, layout, network, terms
from engine.gomoku.weights import read_weights
from tests.engine.gomoku.positions import ALL_CELLS

THREATS = range(terms.LOOKS_FOUL, terms.KIND_COUNT)


def scattered(chance, size, black_share=0.4, white_share=0.12):
    """A dense patch of stones, against an edge as often as not, with no five in it."""
    judge = Board(size)
    top, left = chance.randrange(size - 8), chance.randrange(size - 8)
    for cell in [(top + row, left + col) for row in range(9) for col in range(9)]:
        draw = chance.random()
        colour = "black" if draw < black_share else "white"
        if draw < black_share + white_share and not judge.five(judge.point(cell), colour):
            judge[cell] = colour
    return judge.cells("black"), judge.cells("white")


def test_fouls(compiled):
    chance = random.Random(1)
    fouls = 0
    for _ in range(150):
        black, white = scattered(chance, 15, chance.uniform(0.2, 0.45), chance.uniform(0, 0.15))
        compiled.set_position(15, "renju", black, white, "black")
        empty = set(ALL_CELLS) - {*black, *white}
        forbidden = {cell for cell in empty if not compiled.is_legal(cell)}
        assert forbidden == forbidden_points(black, white), (black, white)
        fouls += len(forbidden)
    assert fouls > 500


@pytest.mark.parametrize(("rule", "size"), [("freestyle", 9), ("standard", 20), ("renju", 15)])
def test_fives(compiled, rule, size):
    chance = random.Random(2)
    fives = 0
    for _ in range(10):
        stones = dict(zip(chance.sample(["black", "white"], 2), scattered(chance, size, 0.6)))
        judge = Board(size, rule)
        for colour, cells in stones.items():
            for cell in cells:
                judge[cell] = colour
        compiled.set_position(size, rule, turn="black", **stones)
        for colour in stones:
            for cell in judge.cells("empty"):
                wins = bool(judge.five(judge.point(cell), colour))
                assert compiled.makes_five(cell, colour) == wins
                fives += wins
    assert fives > 20


@pytest.mark.parametrize("rule", [terms.FREESTYLE, terms.STANDARD, terms.RENJU])
def test_playing_and_taking_back_match_loading(rule):
    mem = [0] * layout.MEMORY_SIZE
    entry.prepare(mem)
    shorts = mem[layout.SHORTS] = [0] * layout.SHORTS_SIZE
    weights = array("h", read_weights("freestyle") + read_weights("renju"))
    shorts[layout.WEIGHTS : layout.NETWORK_FRAMES] = weights

    def picture():
        counts = [board.count_of(mem, side, kind) for side in (0, 1) for kind in THREATS]
        return counts, mem[layout.OWN : layout.FOURS], mem[layout.INDEX_KEY], mem[layout.CHECK_KEY]

    cells = random.Random(rule).sample([(row, col) for row in range(10) for col in range(10)], 60)
    entry.load_position(mem, 10, rule, 0)
    pictures = []
    for turn, (row, col) in enumerate(cells):
        pictures.append(picture())
        board.play(mem, turn % 2, row * terms.WIDTH + col)
        if turn % 7 in (0, 1, 3):  # so that the network catches up with one move, and with several
            network.evaluate(mem)
    for _ in range(15):
        board.take_back(mem)
        assert picture() == pictures.pop()
    played = picture(), _sums(mem)
    for turn, (row, col) in enumerate(cells[:45]):
        mem[layout.ROWS + turn % 2 * terms.WIDTH + row] |= 1 << col
    entry.load_position(mem, 10, rule, 1)
    assert (picture(), _sums(mem)) == played


def _sums(mem):
    score = network.evaluate(mem)
    frame = layout.NETWORK_FRAMES + mem[layout.HEIGHT] * layout.NETWORK_FRAME_SIZE
    return score, mem[layout.SHORTS][frame : frame + layout.NETWORK_FRAME_SIZE]
