"""Made-up saved games and studies, in the stored format."""

import random

from engine.gomoku import game as gomoku
from engine.gomoku.match import GomokuMatch
from engine.match import Match
from engine.mines import game as mines
from engine.mines.layout import lay_mines
from engine.mines.match import MinesMatch
from tools.bench._results import FIRST_DATE, PREFIX
from ui.storage.documents import describe
from ui.storage.games import SavedGame
from ui.storage.local import VERSION, encode


def abandoned_games(game: str, count: int) -> dict[str, str]:
    """localStorage with these, and the fresh board that replaced the last of them."""
    values = {}
    for number in range(count + 1):
        is_played = number < count
        if game == "mines":
            match = _expert_game(number, 100 if is_played else 0)
        else:
            match = _gomoku_game(number, 30 if is_played else 0)
        match.record.id = f"00{number:012d}"
        saved = SavedGame(match, f"play:{game}:{match.record.id}")
        saved.saved, saved.begun = FIRST_DATE + number, is_played
        values[PREFIX + saved.slot] = encode(saved.to_data(is_abandoned=True), VERSION)
    return values


def studies(count: int) -> dict[str, str]:
    """The documents' database with these studies of Gomoku."""
    values = {}
    for number in range(count):
        record = _gomoku_game(number, 30).record.to_data()
        record["id"] = f"study{number}"
        head = describe(record, "study", f"Study {number}", FIRST_DATE + number, "writer", 1)
        body = {"head": head, "base": "", "record": record}
        values["head:gomoku:" + head["id"]] = encode(head, VERSION)
        values["body:gomoku:" + head["id"]] = encode(body, VERSION)
    return values


def _expert_game(seed: int, clicks: int) -> Match:
    record = mines.new_record(30, 16, 99)
    if clicks:
        record.start = (8, 15)
        layout = record.layout["mines"] = sorted(lay_mines(30, 16, 99, record.start, seed))
        record.add(mines.OPEN, record.start, 0)
        for row, col in random.Random(seed).sample(_cells(16, 30), clicks - 1):
            record.add(mines.FLAG if (row, col) in layout else mines.OPEN, (row, col), 0)
    return MinesMatch(record)


def _gomoku_game(seed: int, stones: int) -> Match:
    # No two of these points touch, so nobody wins.
    points = [(2 * row, 2 * col) for row, col in _cells(8, 8)]
    moves = random.Random(seed).sample(points, stones)
    return GomokuMatch(gomoku.new_record({"size": 15, "opponent": "3"}, moves))


def _cells(height: int, width: int) -> list[tuple[int, int]]:
    return [(row, col) for row in range(height) for col in range(width)]
