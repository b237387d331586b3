"""The list of a game's puzzles: by grade, then by group."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el, icon
from ui.platform.language import t
from ui.train.course import PERFECT, SOLVED
from ui.train.tiles import tiles

if TYPE_CHECKING:
    from ui.platform.dom import Element
    from ui.train.course import Course

# The groups at which a grade begins.
_GRADES = {
    "mines": {"first-steps": "start", "one-one": "easy", "runs": "middle", "chain": "hard"},
    "gomoku": {"five": "start", "double-threat": "easy", "fours": "middle", "long-threats": "hard"},
}
# Each group's emblem, as a row of cells. `+` is the one to find.
_EMBLEMS = {
    "first-steps": "F1+",
    "one-number": ".2.",
    "one-one": "11+",
    "one-two": "+12",
    "runs": "121",
    "reduction": "F32",
    "mine-count": "FF+",
    "chain": "1221",
    "expert": "3.4.",
    "five": "xxxx+",
    "block": "xoooo+",
    "open-four": "_xxx+_",
    "double-threat": "oxxx+",
    "which-end": "+ooo+",
    "fours": "ox+xx",
    "threats": "_x+x_",
    "hidden-threat": "_o+o_",
    "renju": "oo+oo",
    "long-threats": "x+_x_",
    "deep-defence": "o_+_o",
    "master": "xo+xo",
}


def catalogue(course: Course) -> list[Element]:
    """The parts of the page."""
    grades = _GRADES[course.game]
    parts = [_head(course)]
    for group in course.groups:
        if group in grades:
            parts.append(el("h2", "puzzle-grade", t("puzzles.grade." + grades[group])))
            parts.append(el("div", "puzzle-groups"))
        parts[-1].append(_group_card(course, group))
    return parts


def _head(course: Course) -> Element:
    total, solved = len(course.entries), course.count_solved(course.entries)
    following = course.first_unsolved(course.entries)
    onward = None
    if following:
        label = t("puzzles.continue" if solved else "puzzles.begin")
        link = {
            "class": "button primary",
            "href": course.route(following),
            "data-action": "continue",
        }
        onward = el("a", dict(link), icon("play"), label)
    back = el("a", {"class": "button", "href": "#/" + course.game}, icon("back"), t("menu.back"))
    count = t("puzzles.solved-of", solved=solved, total=total)
    key = [
        el("span", None, el("i", {"data-standing": standing}), t("puzzles.key." + standing))
        for standing in (SOLVED, PERFECT)
    ]
    return el(
        "div",
        "card puzzle-head",
        el(
            "div",
            None,
            el("h2", None, t("puzzles." + course.game)),
            el("p", "note", t(f"puzzles.{course.game}.about")),
        ),
        el("div", "row", back, onward),
        el("progress", {"max": total, "value": solved, "aria-label": count}),
        el("p", "puzzle-key", el("strong", None, count), *key),
    )


def _group_card(course: Course, group: str) -> Element:
    entries = course.in_group(group)
    solved = course.count_solved(entries)
    badge = "badge good" if solved == len(entries) else "badge"
    cells = [el("i", {"data-mark": mark}) for mark in _EMBLEMS[group]]
    return el(
        "section",
        {"class": "card puzzle-group", "data-group": group},
        el(
            "div",
            "puzzle-group-head",
            el("span", {"class": "puzzle-emblem " + course.game, "aria-hidden": "true"}, *cells),
            el("h3", None, course.group_name(group)),
            el("span", badge, f"{solved} / {len(entries)}"),
        ),
        el("p", "note", t(f"puzzles.{course.game}.{group}.about")),
        tiles(course, group),
    )
