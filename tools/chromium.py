"""The Chromium that tests and benchmarks drive: the one on PATH, else Playwright's own."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools.environment import run_step, say

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# A full Chromium builds its address bar's pop-ups for every context, at twice the cost of our page.
_NO_BROWSER_PAGES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    # This flag replaces Playwright's own, so what matters of that is repeated.
    "PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,"
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch,Translate"
)


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def install_if_missing() -> None:
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    say("There is no Chromium on PATH; downloading Playwright's ...")
    run_step(
        "download Chromium. Install it (on Debian: apt install chromium) and try again",
        [sys.executable, "-m", "playwright", "install", "chromium"],
    )


@contextmanager
def launch(*flags: str, prefer_shell: bool = False) -> Iterator[Browser]:
    """A headless browser. The shell opens a page for less CPU, but is not what players run."""
    install_if_missing()
    shell = shutil.which("chromium-headless-shell") if prefer_shell else None
    with sync_playwright() as playwright:
        arguments = [_NO_BROWSER_PAGES, *flags]
        browser = playwright.chromium.launch(executable_path=shell or on_path(), args=arguments)
        try:
            yield browser
        finally:
            browser.close()
