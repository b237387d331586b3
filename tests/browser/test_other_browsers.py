"""Both games in Firefox and WebKitGTK, with the server and then without it."""

import pytest

from engine.mines.layout import lay_mines
from tests.browser import webdriver


def cell(row, col):
    return f'[role=gridcell][data-row="{row}"][data-col="{col}"]'


def win_minesweeper(driver, url, seed):
    driver.visit(f"{url}#/mines?width=5&height=5&mines=4&seed={seed}")
    driver.wait_for("html[data-ready]")
    mines = lay_mines(5, 5, 4, first=(0, 0), seed=seed)
    driver.click(cell(0, 0))
    driver.click("[data-action=hint]")
    driver.wait_for("[data-hint]")
    for safe in sorted({(row, col) for row in range(5) for col in range(5)} - mines):
        if driver.evaluate(f"document.querySelector('{cell(*safe)}').dataset.state") == "covered":
            driver.click(cell(*safe))
    driver.wait_for("[role=grid][data-status=won]")


def win_gomoku(driver, url, moves):
    """Black has an open three and the move. The computer answers each stone, and loses."""
    driver.visit(f"{url}#/gomoku?size=15&rule=freestyle&opponent=3&moves={moves}")
    driver.wait_for("html[data-ready]")
    driver.click(cell(7, 6))
    count_white = "document.querySelectorAll('[role=gridcell][data-state=white]').length"
    webdriver.eventually(lambda: driver.evaluate(count_white) == 4, "the computer's move")
    driver.click(f"{cell(7, 5)}[data-state=empty], {cell(7, 10)}[data-state=empty]")
    driver.wait_for("[role=grid][data-status=black-won]")


@pytest.mark.parametrize("launch", [webdriver.firefox, webdriver.webkit])
def test_both_games_are_played_online_and_offline(launch, host, tmp_path):
    with launch(tmp_path) as driver:
        win_gomoku(driver, host.url, "h8a1i8c1j8e1")
        assert any(path.endswith("search.wasm") for path in host.requests)
        win_minesweeper(driver, host.url, seed=1)
        driver.wait_for("html[data-offline-ready]")
        host.stop()
        win_minesweeper(driver, host.url, seed=2)
        win_gomoku(driver, host.url, "h8a1i8c1j8g1")
        driver.visit(host.url + "#/mines/stats")
        driver.wait_for("html[data-ready] main table")
        # Last, because WebKit's driver never lets go of the right button.
        driver.visit(host.url + "#/mines?seed=3")
        driver.wait_for("html[data-ready]")
        driver.click(cell(0, 0), button=2)
        driver.wait_for(cell(0, 0) + "[data-state=flag]")
