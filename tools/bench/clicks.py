"""From a real click to the frame that shows it: usual moves, and the largest floods."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

from playwright.sync_api import Browser, Locator, Page

from engine.aliases import Cell
from engine.mines.layout import lay_mines
from tools import chromium
from tools.bench import _baseline
from tools.build import site_files
from tools.host import Host

_FRAME_MS = 1000 / 60
_FLOOD_SIZES = ((30, 16), (25, 25), (50, 50), (100, 100))

# "work" is what the page does for a click: its handlers, then the next frame's style, layout and
# paint. The wait for that frame to fall due is left out, since no page can shorten it.
_STOPWATCH = """
window.timeNextClick = (cell) => {
  const before = cell.dataset.state;
  window.timing = new Promise((resolve) => addEventListener("mouseup", () => {
    const started = performance.now();
    let handled;
    addEventListener("click", () => (handled = performance.now()), { once: true });
    requestAnimationFrame(() => {
      const frame = performance.now();
      const shown = cell.dataset.state !== before;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        resolve({ work: (handled ?? frame) - started + performance.now() - frame, shown });
      };
      port2.postMessage(0);
    });
  }, { capture: true, once: true }));
};
"""
_NO_DOWNLOADS = """
Object.defineProperty(navigator, "connection", { value: { saveData: true } });
delete Navigator.prototype.serviceWorker;
"""


class _Timings:
    def __init__(self) -> None:
        self.work: list[float] = []
        self.late = 0

    def click(self, page: Page, cell: Cell) -> None:
        """Time a click on the cell, if it is still closed."""
        target = page.locator(f'[role=gridcell][data-row="{cell[0]}"][data-col="{cell[1]}"]')
        if target.get_attribute("data-state") in ("covered", "empty"):
            self.press(target, target)

    def press(self, target: Locator, changing_cell: Locator) -> None:
        target.hover()
        target.page.mouse.down()
        changing_cell.evaluate("timeNextClick")
        target.page.mouse.up()
        timing = target.page.evaluate("timing")
        self.work.append(timing["work"])
        self.late += not timing["shown"]

    def report(self, name: str) -> bool:
        slow = quantiles(self.work, n=20)[-1]
        print(
            f"{name:52} median {median(self.work):4.1f} ms, 95% within {slow:4.1f} ms; "
            f"{len(self.work) - self.late} of {len(self.work)} in the next frame"
        )
        return not self.late and median(self.work) <= _FRAME_MS

    def add(self, other: "_Timings") -> None:
        self.work += other.work
        self.late += other.late


@contextmanager
def _opened(browser: Browser, url: str, downloading: bool = False) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.add_init_script(_STOPWATCH + ("" if downloading else _NO_DOWNLOADS))
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.wait_for_timeout(1500 if downloading else 500)
        yield page


def _expert(browser: Browser, url: str, downloading: bool) -> _Timings:
    timings = _Timings()
    mines = lay_mines(30, 16, 99, first=(8, 15), seed=7)
    route = "#/mines?width=30&height=16&mines=99&seed=7"
    with _opened(browser, url + route, downloading) as page:
        _Timings().click(page, (8, 15))
        for cell in [(row, col) for row in range(12) for col in range(30)]:
            if (
                downloading
                and page.locator("html[data-offline-ready]").count()
                and timings.work[20:]
            ):
                break
            if cell not in mines:
                timings.click(page, cell)
    return timings


def _gomoku(browser: Browser, url: str) -> _Timings:
    timings = _Timings()
    with _opened(browser, url + "#/gomoku?size=19&rule=freestyle&opponent=human") as page:
        for row in range(0, 19, 2):
            for col in range(0, 19, 2):
                timings.click(page, (row, col))
    return timings


def _restarts(browser: Browser, url: str, is_first_click: bool) -> _Timings:
    """New game in the middle of an Expert game, or the first click of the next."""
    first, new = _Timings(), _Timings()
    with _opened(browser, url + "#/mines?width=30&height=16&mines=99") as page:
        cell = page.locator('[role=gridcell][data-row="8"][data-col="15"]')
        for _ in range(30):
            first.press(cell, cell)
            new.press(page.locator("[data-action=new]"), cell)
    return first if is_first_click else new


def _flood(browser: Browser, url: str, width: int, height: int, repeats: int) -> float:
    """One mine, so that the first click opens every other cell and wins."""
    timings = _Timings()
    for seed in range(repeats):
        route = f"#/mines?width={width}&height={height}&mines=1&seed={seed}"
        with _opened(browser, url + route) as page:
            timings.click(page, (height // 2, width // 2))
    per_cell = median(timings.work) * 1000 / (width * height)
    name = f"flood of all {width}x{height}"
    print(f"{name:44} median {median(timings.work):4.0f} ms, {per_cell:.0f} µs a cell")
    return per_cell


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools bench clicks", description=__doc__)
    parser.add_argument("--floods", type=int, default=5, help="how many of each size")
    parser.add_argument("--rounds", type=int, default=1, help="how often to play each game")
    _baseline.add_option(parser)
    options = parser.parse_args(arguments)
    sites = {"": site_files()}
    if options.beside:
        sites[", baseline"] = _baseline.site_in(options.beside)
    with ExitStack() as stack:
        urls = {name: stack.enter_context(Host(site)).url for name, site in sites.items()}
        browser = stack.enter_context(chromium.launch())

        def measure(name: str, play: Callable[[str], _Timings]) -> bool:
            timings = {site: _Timings() for site in urls}
            for number in range(options.rounds):
                for site in sorted(urls, reverse=bool(number % 2)):  # each goes first in turn
                    timings[site].add(play(urls[site]))
            return [timings[site].report(name + site) for site in urls][0]  # noqa: RUF015

        held = [
            measure("Expert", lambda url: _expert(browser, url, False)),
            measure(
                "Expert, as Pyodide loads and caches fill", lambda url: _expert(browser, url, True)
            ),
            measure("Gomoku 19x19", lambda url: _gomoku(browser, url)),
        ]
        # These two paint many cells, so they have no mark.
        measure("Expert's first click", lambda url: _restarts(browser, url, True))
        measure("New game, in an Expert game", lambda url: _restarts(browser, url, False))
        costs = [_flood(browser, urls[""], *size, options.floods) for size in _FLOOD_SIZES]
    growth = costs[-1] / costs[-2]
    print(f"A cell of 100x100 costs {growth:.2f} times one of 50x50 (1 is linear, 4 quadratic).")
    return int(not all(held) or growth > 1.25)
