"""What is shared: a link, the words that go with it, and the same board for another page."""

from __future__ import annotations

from ui.platform import routes
from ui.platform.language import t

# `allow-same-origin` gives the frame its own origin, not the page's, and so the quicker start.
_SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
_STYLE = "width:100%;max-width:480px;height:560px;border:0"


class Message:
    """``embed`` is the route for an iframe. One that ``is_signed`` carries the player's name."""

    is_signed = False

    def __init__(self, route: str = "", words: str = "", embed: str = "") -> None:
        self._route = route
        self._words = words
        self.embed = embed

    def route(self) -> str:
        return self._route

    def words(self) -> str:
        return self._words

    def link(self) -> str:
        return routes.link(self.route())

    def text(self) -> str:
        return (self.words() + "\n" + self.link()).strip()

    def snippet(self) -> str:
        source = routes.link(self.embed + "&embed=1")
        return (
            f'<iframe src="{_escaped(source)}" title="{_escaped(t("app.name"))}" '
            f'style="{_STYLE}" sandbox="{_SANDBOX}" loading="lazy"></iframe>'
        )


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace('"', "&quot;")
