"""Asks the thinker about the position, and shows its loading and its failures in a panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import Timer, button, el
from ui.platform.language import t
from ui.widgets.dialog import Dialog
from ui.widgets.toast import announce
from ui.workers import thinker

if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.aliases import Data
    from ui.mines.session import Session
    from ui.platform.dom import Element
    from ui.workers.request import Failure, Request

_PATIENCE_MS = 350
_BUDGET_MS = 20_000


class SolverRequest:
    """One question at a time. ``on_give_up`` is called if the player closes the panel."""

    def __init__(
        self, session: Session, notices: Element, on_give_up: Callable[[], object]
    ) -> None:
        self._session = session
        self._notices = notices
        self._on_give_up = on_give_up
        self._request: Request | None = None
        self._panel: Dialog | None = None
        self._bar: Element = None
        self._patience = Timer(self._show_waiting)
        thinker.subscribe(self._show_progress)

    @property
    def is_waiting(self) -> bool:
        return self._request is not None

    def ask(self, job: str, on_answer: Callable[[Data], object]) -> None:
        def answered(answer: Data) -> None:
            self.cancel()
            on_answer(answer)

        def failed(failure: Failure) -> None:
            self.cancel()
            retry = button(t("app.retry"), lambda: self.ask(job, on_answer), action="retry")
            text = t(failure.code, **failure.details)
            self._show(t("coach.failed"), el("p", None, text), actions=[retry])
            announce(text)

        if self._request and self._panel:  # the wait goes on, so its panel stays
            self._request.cancel()
        else:
            self.cancel()
            self._patience.start(_PATIENCE_MS if thinker.state == "ready" else 0)
        game = self._session.game
        # The thinker is told what the player sees, and nothing else.
        question = {"position": game.visible(), "mines": game.mines}
        self._request = thinker.ask(job, question, answered, failed, budget_ms=_BUDGET_MS)

    def cancel(self) -> None:
        self._patience.cancel()
        if self._request:
            self._request.cancel()
        panel, self._panel, self._request, self._bar = self._panel, None, None, None
        if panel:
            panel.close()

    def _show_waiting(self) -> None:
        title = t("coach.thinking" if thinker.state == "ready" else "coach.loading")
        self._bar = el("progress", {"aria-label": title})
        self._show(title, self._bar, actions=[])
        self._show_progress()
        announce(title)

    def _show_progress(self) -> None:
        if self._bar is not None:
            if thinker.state == "loading" and thinker.progress < 1:
                self._bar.value = thinker.progress
            else:
                self._bar.removeAttribute("value")

    def _show(self, title: str, content: Element, actions: list[Element]) -> None:
        panel = Dialog(title, content, actions=actions, style="coach", on_close=self._closed)
        self._panel = panel.show_in(self._notices, take_focus=False)

    def _closed(self) -> None:
        if self._panel is not None:
            self.cancel()
            self._on_give_up()
