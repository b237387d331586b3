"""The card beside the board that shows the ranking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el, fill
from ui.platform.language import t

if TYPE_CHECKING:
    from typing import Any

    from engine.standing import Standing
    from ui.game.kind import GameKind


class RankingCard:
    """It is built before the first paint, so it starts empty and imports the rest when shown."""

    def __init__(self, kind: GameKind[Any], element_id: str) -> None:
        self._kind = kind
        self._shown: object = None
        style, label = f"card {kind.name}-ranking", t("app.ranking")
        self.element = el("section", {"id": element_id, "class": style, "aria-label": label})

    def show(self, standing: Standing, category: str, current_id: str) -> None:
        from ui.widgets.ranking import ranking_table

        shown = (category, standing.ranked_rows, standing.rank_of(current_id))
        if shown == self._shown:
            return
        self._shown = shown
        words, ranking = self._kind.result_words(), standing.ranking
        columns = words.card_columns(ranking)
        fill(
            self.element,
            words.card_title(category),
            ranking_table(words.rank_heading(), columns, ranking, current_id) if columns else None,
            None if ranking else el("p", "note", words.empty_ranking()),
            words.card_footer(),
        )

    def show_text(self, title: str, text: str) -> None:
        """Show a sentence in place of the ranking."""
        self._shown = None
        footer = self._kind.result_words().card_footer()
        fill(self.element, el("h2", None, title), el("p", None, text), footer)
