"""The filter, the search and the page, which live in the address."""

from __future__ import annotations

import js

from ui.library.contents import FILTERS
from ui.platform import routes
from ui.platform.dom import Timer

# Safari throws if the address is replaced more than 100 times in 30 seconds.
_WINDOW_MS = 30_000
_MOST_AT_ONCE = 30
_SLOW_MS = 600


class Address:
    def __init__(self, game: str) -> None:
        self.show = self.search = ""
        self.page = 1
        self._game = game
        self._writes: list[float] = []
        self._timer = Timer(self.write)

    def read(self, query: dict[str, str]) -> None:
        self._timer.cancel()
        show, page = query.get("show", ""), query.get("page", "")
        self.show, self.search = show if show in FILTERS else "", query.get("search", "")
        self.page = max(1, int(page)) if page.isdigit() else 1

    @property
    def route(self) -> str:
        page = str(self.page) if self.page > 1 else ""
        fields = (("show", self.show), ("search", self.search), ("page", page))
        query = "&".join(
            [name + "=" + js.encodeURIComponent(text) for name, text in fields if text]
        )
        return f"#/{self._game}/library" + ("?" + query if query else "")

    def change(self, show: str, search: str, page: int = 1) -> None:
        self.show, self.search, self.page = show, search, page
        now = js.performance.now()
        self._writes = [time for time in self._writes if now - time < _WINDOW_MS]
        if len(self._writes) < _MOST_AT_ONCE:
            self._writes.append(now)
            self.write()
        elif not self._timer.pending:
            self._timer.start(_SLOW_MS)

    def write(self) -> None:
        self._timer.cancel()
        if routes.current()[:2] == (self._game, "library"):
            routes.replace(self.route)
