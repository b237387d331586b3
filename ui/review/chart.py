"""The chart of a game, which is also the slider that scrubs through it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.dom import el, fill, svg
from ui.platform.language import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.platform.dom import Element


class Curve:
    """A line and the marks on it, as shares of the chart's width and height."""

    def __init__(
        self, caption: str, points: list[tuple[float, float]], marks: list[tuple[float, float, str]]
    ) -> None:
        self.caption = caption
        self.points = points
        self.marks = marks  # the last field is a tone


class Chart:
    """A slider from 0, drawn as a curve."""

    def __init__(self, on_scrub: Callable[[int], None]) -> None:
        self._end = 1
        self._area = svg("path", {"class": "chart-area"})
        self._line = svg("path", {"class": "chart-line"})
        self._marks = el("div", "chart-marks")
        self._cursor = el("div", "chart-cursor")
        self._caption = el("p", "chart-caption")
        self._slider = el("input", {"type": "range", "aria-label": t("review.scrub")})
        self._slider.oninput = lambda event: on_scrub(int(event.target.value))
        drawing = svg(
            "svg",
            {"viewBox": "0 0 1000 100", "preserveAspectRatio": "none", "aria-hidden": "true"},
            self._area,
            self._line,
        )
        plot = el("div", "chart-plot", drawing, self._marks, self._cursor, self._slider)
        self.element: Element = el("div", "review-chart", plot, self._caption)

    def set_end(self, end: int) -> None:
        self._end = max(end, 1)
        self._slider.max = end

    def draw(self, curve: Curve) -> None:
        self._caption.textContent = curve.caption
        corners = [f"{x * 1000:.1f} {100 - y * 100:.1f}" for x, y in curve.points]
        if corners:
            line = "M" + "L".join(corners)
            self._line.setAttribute("d", line)
            self._area.setAttribute("d", line + "V100H0Z")
        marks = [
            el("span", {"data-tone": tone, "style": f"left:{x * 100:.2f}%;height:{y * 100:.1f}%"})
            for x, y, tone in curve.marks
        ]
        fill(self._marks, *marks)

    def select(self, value: int, words: str) -> None:
        self._slider.value = value
        self._slider.setAttribute("aria-valuetext", words)
        self._cursor.style.left = f"{value * 100 / self._end:.2f}%"
