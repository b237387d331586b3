"""Gomoku's verdicts, put into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.gomoku.notation import cell_name
from engine.gomoku.rules import BLACK, other
from ui.gomoku.words import colour_name, outcome, percent, reason
from ui.platform.language import t
from ui.review.game_review import Remark

if TYPE_CHECKING:
    from engine.aliases import Pair
    from engine.gomoku.answers import JudgedMove, Retry
    from engine.gomoku.state import State

SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
TONES = {"best": "good", "inaccuracy": "info", "mistake": "warn", "blunder": "bad"}


def is_fault(entry: JudgedMove) -> bool:
    return bool(entry["final"] and (entry["verdict"] in SIGNS or entry["forced"]))


def tone(entry: JudgedMove, is_losing: bool) -> str:
    if is_losing:
        return "bad"
    return TONES.get(entry["verdict"], "info" if entry["forced"] else "plain")


def has_better(entry: JudgedMove) -> bool:
    return bool(entry["best"]) and entry["best"] != entry["cell"]


def chance(share: float) -> str:
    return f"{percent(share)}%"


def point(cell: Pair | None, size: int) -> str:
    return t("review.gomoku.pass") if cell is None else cell_name((cell[0], cell[1]), size)


def _result(end: State) -> str:
    return outcome(end) if end.is_over else t("review.gomoku.unfinished")


def verdict(end: State, losing: JudgedMove | None, number: int, faults: int) -> Remark:
    """The result, and the move that lost: ``losing``, whose ``number`` the players count."""
    if losing is None:
        key = "review.gomoku.story." + ("faults" if faults else "clean")
        ending = [reason(end)] if end.is_over else []
        return Remark("info", _result(end), t("review.space").join(ending + [t(key, count=faults)]))
    size = end.board.size
    story = "foul" if losing["foul"] else "allowed" if losing["forced"] == "allowed" else "lost"
    blanks = {"side": colour_name(losing["colour"]), "move": point(losing["cell"], size)}
    text = t("review.gomoku.story." + story, number=number, **blanks)
    return Remark("info", _result(end), text, losing["ply"], has_better(losing))


def title(entry: JudgedMove, is_losing: bool) -> str:
    if is_losing:
        return t("review.gomoku.losing")
    if entry["forced"] == "missed":
        return t("review.gomoku.missed")
    if entry["forced"] and entry["verdict"] not in SIGNS:
        return t("review.gomoku.allowed")
    return t("review.gomoku.verdict." + entry["verdict"])


def swing(entry: JudgedMove) -> dict[str, str]:
    """The mover's chance before and after."""
    is_black = entry["colour"] == BLACK
    blacks = {"before": entry["before"], "after": entry["after"]}
    return {at: chance(share if is_black else 1 - share) for at, share in blacks.items()}


def on_move(entry: JudgedMove, label: str, size: int, is_losing: bool) -> Remark:
    colour = entry["colour"]
    sentences = [t("review.gomoku.swing", side=colour_name(colour), **swing(entry))]
    if not entry["final"]:
        return Remark("plain", label, sentences[0], entry["ply"])
    is_shown = is_fault(entry) or is_losing
    if entry["foul"]:
        sentences.append(t("review.gomoku.foul"))
    if is_shown and has_better(entry):
        sentences.append(t("review.gomoku.better", move=point(entry["best"], size)))
    heading = t("review.gomoku.titled", move=label, verdict=title(entry, is_losing))
    can_retry = is_shown and has_better(entry)
    text = t("review.space").join(sentences)
    remark = Remark(tone(entry, is_losing), heading, text, entry["ply"], can_retry)
    if entry["forced"]:
        winner = colour if entry["forced"] == "missed" else other(colour)
        line = " ".join([point(cell, size) for cell in entry["forced_line"]])
        remark.details.append(
            t("review.gomoku.line." + entry["forced"], side=colour_name(winner), line=line)
        )
    elif can_retry and len(entry["line"]) > 1:
        line = " ".join([point(cell, size) for cell in entry["line"]])
        remark.details.append(t("review.gomoku.line", line=line))
    return remark


def on_attempt(answer: Retry, size: int) -> Remark:
    blanks = {
        "move": point(answer["line"][0], size),
        "chance": chance(answer["chance"]),
        "best": chance(answer["best_chance"]),
    }
    if answer["good"]:
        key = "win" if answer["forced"] == "win" else "good"
        return Remark("good", t("review.try.good"), t("review.gomoku.try." + key, **blanks))
    key = answer["forced"] if answer["forced"] and answer["forced"] != "win" else "worse"
    return Remark("warn", t("review.try.not-yet"), t("review.gomoku.try." + key, **blanks))
