"""Categories, outcomes and figures in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.mines.settings import preset_name
from ui.platform.language import percent, seconds, t

if TYPE_CHECKING:
    from engine.record import Record
    from engine.results import Result

NOTHING = "–"
ANY = "*"

_RULES = ("freestyle", "standard", "renju")
_ORIGINS = ("daily", "link", "seed", "retry")


def category_name(game: str, category: str) -> str:
    """A category, in which a part may be ``ANY``. One that is not understood reads as it is."""
    parts = category.split("/")
    if game == "gomoku":
        return _gomoku_name(*parts) if len(parts) == 3 else category
    numbers = parts[0].split("x") + parts[1:2]
    if len(numbers) != 3 or not all(number.isdigit() for number in numbers):
        return category
    width, height, mines = [int(number) for number in numbers]
    name, size = t("mines.size." + preset_name(width, height, mines)), f"{width}×{height}/{mines}"
    name = size if name == size else name + " " + size
    return name + " · " + t("mines.no-guess") if parts[2:] == ["no-guess"] else name


def board_name(record: Record) -> str:
    """The board of a game that has no result yet."""
    names = ("width", "height", "mines") if record.game == "mines" else ("size", "rule")
    pattern = "{}x{}/{}" if record.game == "mines" else "{}/{}/" + ANY
    return category_name(record.game, pattern.format(*[record.settings.get(one) for one in names]))


def _gomoku_name(size: str, rule: str, opponent: str) -> str:
    names = []
    if opponent != ANY:
        names.append(t("stats.two-players") if opponent == "human" else _level(opponent))
    if size != ANY:
        names.append(size + "×" + size)
    if rule != ANY:
        names.append(t("stats.rule." + rule) if rule in _RULES else rule)
    return " · ".join(names)


def _level(level: str) -> str:
    return t("stats.level", level=level)


def figure(game: str, measure: str, value: float | None) -> str:
    """A value of one of ``engine.summary``'s measures, with its unit."""
    if value is None:
        return NOTHING
    if measure == "time":
        return t("stats.seconds", seconds=seconds(int(value), 3 if game == "mines" else 2))
    if measure == "speed":
        return f"{value:.2f}"
    if measure == "efficiency":
        return f"{round(value * 100)}%"
    if measure == "win-rate":
        return percent(value)
    return str(int(value)) if value == int(value) else f"{value:.1f}"


def outcome(result: Result) -> tuple[str, str]:
    """How the game ended, and whether that was ``good``, ``bad`` or ``even`` for the player."""
    details, ending = result.details, result.outcome
    if ending == "draw":
        return t("stats.outcome.draw"), "even"
    if result.game == "gomoku" and not details["human"]:
        return t("stats.outcome." + ending), "even"
    if ending == "won" or ending == details.get("human", "") + "-won":
        return t("stats.outcome.won"), "good"
    if result.game == "mines" and details["bbbv"]:
        share = details["solved"] * 100 // details["bbbv"]
        return t("stats.outcome.lost-at", share=share), "bad"
    return t("stats.outcome.lost"), "bad"


def winner(result: Result) -> str:
    """The name in a ranking."""
    if result.game == "mines":
        return result.details["name"] or t("stats.you")
    return player(result, "white" if result.outcome == "white-won" else "black")


def player(result: Result, colour: str) -> str:
    """Who had this colour in Gomoku."""
    human = result.details["human"]
    if human and colour != human:
        return t("stats.computer")
    return result.details[colour] or t("stats.you" if human else "stats." + colour)


def marks(result: Result) -> list[str]:
    """What sets a game apart from a plain one."""
    details = result.details
    found = [name for name in ("practice", "paused") if details.get(name)]
    if details.get("no_flags") and result.outcome == "won":
        found.append("no-flags")
    if details.get("origin") in _ORIGINS:
        found.append(details["origin"])
    if details.get("reason") in ("resignation", "time", "foul", "agreement"):
        found.append(details["reason"])
    return [t("stats.mark." + name) for name in found]
