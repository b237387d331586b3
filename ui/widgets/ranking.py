"""The ranking table, and the plain table that it is built on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeVar

    from engine.results import Result
    from ui.platform.dom import Attributes, Element

    Item = TypeVar("Item")
    Column = tuple[str, str, Callable[[Item], Element]]  # heading, CSS class, an item's cell


def ranking_table(
    rank_heading: str,
    columns: Sequence[Column[Result]],
    ranking: list[Result],
    current_id: str = "",
    label: str | None = None,
) -> Element:
    """The results under their ranks. The one with ``current_id`` is highlighted."""

    def rank(result: Result) -> str:
        return str(ranking.index(result) + 1)

    def attributes(result: Result) -> Attributes:
        current = "true" if result.id == current_id else None
        return {"data-rank": rank(result), "aria-current": current}

    first: list[Column[Result]] = [(rank_heading, "rank", rank)]
    return table(label, first + list(columns), ranking, attributes)


def table(
    label: str | None,
    columns: Sequence[Column[Item]],
    items: Iterable[Item],
    row_attributes: Callable[[Item], Attributes | None] = lambda _item: None,
) -> Element:
    headings = [el("th", {"scope": "col", "class": style}, text) for text, style, _ in columns]
    cells = [(style or None, cell) for _, style, cell in columns]
    rows = [
        el("tr", row_attributes(item), *[el("td", style, cell(item)) for style, cell in cells])
        for item in items
    ]
    head = el("thead", None, el("tr", None, *headings))
    return el("table", {"class": "list", "aria-label": label}, head, el("tbody", None, *rows))
