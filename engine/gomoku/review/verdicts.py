"""From chances to words: each move's verdict, each side's accuracy, the move that lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rules import BLACK, COLOURS, other

if TYPE_CHECKING:
    from typing import Final

    from ..answers import Forced, JudgedMove, Summary, Verdict
    from ..state import State
    from .evaluation import Evaluation
    from .turns import Turn

LEAST_FAULT = 0.1  # less is within the noise of the search
MISSED: Final = "missed"
ALLOWED: Final = "allowed"
FAULTS: tuple[tuple[Verdict, float], ...] = (
    ("blunder", 0.3),
    ("mistake", 0.2),
    ("inaccuracy", LEAST_FAULT),
)
"""Each fault with the least chance that it gives away, worst first."""

_DECIDED = 0.03  # with no more chance than this, no move is better than another
LOST = 0.25  # with more chance than this, a game has yet to be lost


def forced_result(best: Evaluation, played: Evaluation) -> Forced | None:
    """Whether the move allowed a proved win that could be stopped, or missed one."""
    if best.chance - played.chance < LEAST_FAULT:
        return None
    if best.chance == 1:
        return MISSED
    return ALLOWED if played.chance == 0 and played.reply else None


def judge(turn: Turn, best: Evaluation, played: Evaluation, nodes: int) -> JudgedMove:
    """A turn's entry in the review. It is final if ``nodes``, spent on its best move, is not 0."""
    loss = max(best.chance - played.chance, 0.0)
    forced = forced_result(best, played)
    is_black = turn.colour == BLACK
    return {
        "ply": turn.ply,
        "colour": turn.colour,
        "cell": turn.cell,
        "before": best.chance if is_black else 1 - best.chance,
        "after": played.chance if is_black else 1 - played.chance,
        "loss": loss,
        "verdict": _verdict(turn, best, loss),
        "best": best.move if loss else turn.cell,
        "line": best.line,
        "reply": played.reply,
        "forced": forced,
        "forced_line": [] if forced is None else best.line if forced == MISSED else played.reply,
        "reason": None,
        "nodes": nodes,
        "foul": turn.after.foul is not None,
        "final": bool(nodes),
    }


def summarise(entries: list[JudgedMove], end: State, effort: int) -> Summary:
    """What the whole game comes to. ``end`` is the state in which it stopped."""
    accuracy = {}
    counts: dict[str, dict[str, int]] = {}
    for colour in COLOURS:
        own = [entry for entry in entries if entry["colour"] == colour]
        verdicts = [entry["verdict"] for entry in own]
        accuracy[colour] = _accuracy(own)
        counts[colour] = {fault: verdicts.count(fault) for fault, _ in FAULTS}
    return {
        "accuracy": accuracy,
        "counts": counts,
        "winner": end.winner,
        "losing_ply": losing_ply(entries, other(end.winner)) if end.winner else None,
        "effort": effort,
    }


def losing_ply(entries: list[JudgedMove], loser: str) -> int | None:
    """Of the loser's moves that were never made good, the one that gave away the most."""
    if not entries or _chance_of(loser, entries[-1]["after"]) > LOST:
        return None
    found, most, highest_since = None, 0.0, 0.0
    for entry in reversed(entries):
        before = _chance_of(loser, entry["before"])
        highest_since = max(highest_since, _chance_of(loser, entry["after"]))
        if highest_since > LOST:
            break
        if (
            entry["colour"] == loser
            and entry["loss"] >= LEAST_FAULT
            and before - highest_since > most
        ):
            found, most = entry["ply"], before - highest_since
    return found


def _verdict(turn: Turn, best: Evaluation, loss: float) -> Verdict:
    if turn.is_opening:
        return "opening"
    for fault, least in FAULTS:
        if loss >= least:
            return fault
    if _blocks_five(turn):
        return "only"
    if best.chance <= _DECIDED:
        return "lost"
    return "good" if loss else "best"


def _blocks_five(turn: Turn) -> bool:
    board = turn.before.board
    if turn.cell is None or turn.after.is_over:
        return False
    return bool(board.five(board.point(turn.cell), other(turn.colour)))


def _accuracy(entries: list[JudgedMove]) -> int | None:
    """The mean mark of the moves that could have gone wrong. A blunder earns 24 at most."""
    marks = [
        100 * (1 - entry["loss"]) ** 4
        for entry in entries
        if entry["verdict"] not in ("opening", "only", "lost")
    ]
    return round(sum(marks) / len(marks)) if marks else None


def _chance_of(colour: str, blacks: float) -> float:
    return blacks if colour == BLACK else 1 - blacks
