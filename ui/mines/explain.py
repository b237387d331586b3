"""Puts the solver's hints into sentences, each with the cells to highlight beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..language import percent, t

if TYPE_CHECKING:
    from engine.aliases import Cell, Data

    Roles = dict[Cell, str]
    Page = tuple[str, Roles]


def stages(hint: Data, position: str) -> list[Page]:
    """A hint as it is given: where to look, then the cell, then the reason."""
    kind, cells = hint["kind"], hint["cells"]
    if not hint["steps"]:
        return [reason(hint, position)]
    numbers = hint["steps"][-1]["numbers"]
    if kind == "wrong-flag":
        look = t("hint.look.wrong-flag")
    elif kind == "mine-count":
        look = t("hint.look.mine-count")
    else:
        look = t("hint.look.numbers", count=len(numbers))
    which = "wrong-flag" if kind == "wrong-flag" else "safe"
    return [
        (look, _roles(("look", numbers or cells))),
        (t("hint.cell." + which, count=len(cells)), _roles(("look", numbers), ("safe", cells))),
        reason(hint, position),
    ]


def reason(hint: Data, position: str) -> Page:
    """Why the hint's cells are safe, mines or the best guess, with all that this rests on."""
    kind = hint["kind"]
    if hint["steps"]:
        sentence, roles = step_page(hint["steps"][-1], position)
        whole = _roles(("support", hint["numbers"]))
        whole.update(roles)
        return sentence, whole
    if kind == "too-many-flags":
        number = _digit(position, hint["numbers"][0])
        roles = _roles(("area", hint["cells"]), ("number", hint["numbers"]))
        return t("hint.too-many-flags", number=number, flags=len(hint["cells"])), roles
    if kind == "solved":
        return t("hint.solved"), {}
    return guess_sentence(hint), _roles(("area", hint["covered"]), ("guess", hint["cells"]))


def guess_sentence(guess: Data) -> str:
    """For a hint or for advice that has no safe cell to give."""
    if guess["reason"] == "fifty-fifty":
        return t("hint.guess.fifty-fifty")
    opening = t("hint.guess" if guess["exact"] else "hint.estimate", risk=percent(guess["risk"]))
    return t("hint.sentences", first=opening, second=t("hint.guess." + guess["reason"]))


def step_page(step: Data, position: str) -> Page:
    """One deduction of a hint's line of reasoning."""
    roles = _roles(
        ("area", step["covered"]),
        ("known-safe", step["known_safe"]),
        ("mine", step["known_mines"] + step["mines"]),
        ("safe", step["safe"]),
        ("number", step["numbers"]),
    )
    kind, pattern = step["kind"], step["pattern"]
    if kind == "one-number":
        return _one_number(step, position), roles
    if kind == "mine-count":
        return _mine_count(step), roles
    if kind == "chain":
        sentence = t("hint.chain." + _verdict(step), count=len(step["numbers"]))
    elif len(step["numbers"]) > 2:
        sentence = t("hint.run." + pattern)
    else:
        roles.update(_roles(("a", step["numbers"][:1]), ("b", step["numbers"][1:])))
        sentence = _two_numbers(step)
    if step["known_mines"] or step["known_safe"]:
        sentence = t("hint.sentences", first=t("hint.reduced"), second=sentence)
    return sentence, roles


def _one_number(step: Data, position: str) -> str:
    number = _digit(position, step["numbers"][0])
    if not step["safe"]:
        return t("hint.one.cramped" + ("-after" if step["known_safe"] else ""), count=number)
    return t("hint.one.full", count=number) if number else t("hint.one.empty")


def _two_numbers(step: Data) -> str:
    low, high = step["needs"]
    if step["mines"]:
        sentence = t("hint.two.more." + ("both" if step["safe"] else "mine"), a=low, b=high)
    else:
        sentence = t("hint.two.same", count=low)
    return t("hint.named", name=step["pattern"], reason=sentence) if step["pattern"] else sentence


def _mine_count(step: Data) -> str:
    pattern, figures = step["pattern"] or "no-sum", step["figures"]
    argument = t("hint.count." + pattern, count=figures["left"], **figures)
    if pattern in ("none-left", "all-mines", "all-needed"):
        return argument
    supposition = t("hint.count.suppose-" + ("mine" if step["safe"] else "safe"))
    return t("hint.count.refuted", supposition=supposition, argument=argument)


def _verdict(step: Data) -> str:
    return "safe" if step["safe"] else "mine"


def _digit(position: str, cell: list[int]) -> int:
    return int(position.split()[cell[0]][cell[1]])


def _roles(*groups: tuple[str, list[list[int]]]) -> Roles:
    """Of two roles for one cell, the later stands."""
    return {(row, col): role for role, cells in groups for row, col in cells}
