"""A whole game, click by click."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..game import DIGITS, FLAG, MARK, OPEN, Game, MinesRecord
from ..position import COVERED, Position
from ..solver.analysis import analyse
from .judge import FIRST, FORCED, MINE, NEEDLESS, SAFE, Judgement, judge

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...aliases import Cell


@dataclass(frozen=True)
class WrongFlag:
    """A flag on a safe cell, with the ``ply`` that set it and the chance of a mine there then."""

    cell: Cell
    ply: int
    chance: float


@dataclass(frozen=True)
class Click:
    """A click that opened something. ``ply`` is its place among all the moves, from 1.

    ``position`` is what the judgement's proof speaks of, if it has one.
    """

    ply: int
    cell: Cell
    judgement: Judgement
    fatal: bool = False
    wrong_flag: WrongFlag | None = None
    position: str | None = None


@dataclass(frozen=True)
class Summary:
    """The ``story`` of a game in a word, as docs/review.md lists them.

    ``survival`` is the chance of coming through every guess that was made.
    """

    story: str
    counts: dict[str, int]
    mistakes: int
    survival: float


def judge_game(record: MinesRecord, since: int = 1) -> Iterator[Click]:
    """Judge each opening click from the ply ``since``. A damaged record raises ``InputError``."""
    game = Game(record.copy())
    line = game.record.line()
    game.seek()
    numbers = [COVERED] * len(game.states)
    opened_at = [0] * len(numbers)
    flagged_at: dict[int, int] = {}
    # What is proven stays proven, so most clicks need no new analysis.
    is_proven = bytearray(len(numbers))
    for ply, move in enumerate(line, 1):
        if game.is_over or move.cell is None:
            return
        index = game.index(move.cell)
        if move.kind in (FLAG, MARK):
            if game.apply(move.kind, move.cell):
                flagged_at[index] = ply
            continue
        targets = [index] * game.can_open(index) if move.kind == OPEN else game.chord_targets(index)
        if not targets:
            continue
        if game.status == "ready":
            judgement = Judgement(FIRST)
        elif ply < since or all(is_proven[cell] for cell in targets):
            judgement = Judgement(SAFE)
        else:
            position = Position(game.width, game.height, game.mines, list(numbers))
            analysis = analyse(position)
            for cell in analysis.safe:
                is_proven[cell] = True
            judgement = judge(position, analysis, targets)
        seen = game.visible() if judgement.proof else None
        for changed in game.apply(move.kind, move.cell):
            if game.states[changed] in DIGITS:
                numbers[changed], opened_at[changed] = int(game.states[changed]), ply
        fatal = game.status == "lost"
        flag = None
        if fatal and move.kind != OPEN:
            flag = _wrong_flag(game, index, flagged_at, numbers, opened_at)
        if ply >= since:
            yield Click(ply, move.cell, judgement, fatal, flag, seen)


def _wrong_flag(
    game: Game, chorded: int, flagged_at: dict[int, int], numbers: list[int], opened_at: list[int]
) -> WrongFlag:
    """The first wrong flag around a chord that lost, judged on the board as it was set."""
    wrong = [cell for cell in game.around(chorded) if game.states[cell] == "wrong-flag"]
    cell = min(wrong, key=lambda each: flagged_at[each])
    ply = flagged_at[cell]
    then = [number if at < ply else COVERED for number, at in zip(numbers, opened_at)]
    chance = analyse(Position(game.width, game.height, game.mines, then)).risks[cell]
    return WrongFlag(divmod(cell, game.width), ply, chance)


def summarise(clicks: list[Click], won: bool) -> Summary:
    judgements = [click.judgement for click in clicks]
    verdicts = [judgement.verdict for judgement in judgements]
    counts = {verdict: verdicts.count(verdict) for verdict in (SAFE, FORCED, NEEDLESS, MINE)}
    mistakes = sum(judgement.is_mistake for judgement in judgements)
    if clicks and clicks[-1].fatal:
        story = _cause_of_loss(clicks[-1])
    elif not won:
        story = "unfinished"
    elif mistakes:
        story = "won-by-luck"
    else:
        story = "won-with-guesses" if counts[FORCED] else "won-by-logic"
    survival = 1.0
    for judgement in judgements:
        survival *= 1.0 - judgement.risk
    return Summary(story, counts, mistakes, survival)


def _cause_of_loss(click: Click) -> str:
    judgement = click.judgement
    if judgement.is_mistake and click.wrong_flag:
        return "lost-wrong-flag"
    if judgement.poor:
        return "lost-poor"
    return "lost-fifty-fifty" if judgement.twin else "lost-" + judgement.verdict
