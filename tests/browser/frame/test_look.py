"""Fit and accessibility of the frame and of both boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.mines.support import EXPERT, SMALL, act, cell, change_setting, link

SCREENS = [(360, 640), (740, 360), (768, 1024), (1024, 768), (1280, 720), (3840, 2160)]
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-US"), ("classic", "zh-CN")])
def test_both_games_fit_from_a_small_phone_to_4k(open_page, theme, locale):
    page = open_page(locale=locale, touch=True)
    change_setting(page, "theme", theme)
    for route, cells in ((EXPERT, 480), ("#/gomoku?size=19", 361)):
        page.evaluate("(route) => { location.hash = route }", route)
        expect(page.locator("[role=gridcell]")).to_have_count(cells)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERFLOW) == 0, (route, width)
            for action in ("new", "undo", "hint", "settings"):
                expect(page.locator(f"[data-action={action}]")).to_be_in_viewport(ratio=0.9)
        assert page.locator("[role=grid]").bounding_box()["height"] > 2160 / 2


@pytest.mark.parametrize(
    ("theme", "locale", "viewport"),
    [
        ("light", "en-US", (1280, 800)),
        ("dark", "zh-CN", (360, 740)),
        ("classic", "en", (1280, 800)),
    ],
)
def test_axe_finds_nothing_in_minesweeper_or_the_frame(open_page, axe, theme, locale, viewport):
    page = open_page("#/mines?width=5&height=5&mines=16", locale=locale, viewport=viewport)
    change_setting(page, "theme", theme)
    cell(page, 2, 2).click()
    axe(page)
    page.evaluate("(route) => { location.hash = route }", link(*SMALL))
    cell(page, 0, 5).click(button="right")
    cell(page, 0, 0).click()
    act(page, "pause")
    axe(page)
    act(page, "resume")
    cell(page, 0, 3).click()
    cell(page, 0, 3).click()
    axe(page)
    for key in ("g", "F1", "?"):
        page.keyboard.press(key)
        axe(page)
        page.keyboard.press("Escape")
    for action in ("settings", "size-custom"):
        act(page, action)
        axe(page)
        page.keyboard.press("Escape")


def test_reduced_motion_and_forced_colours_are_respected(open_page):
    page = open_page(link(*SMALL), reduced_motion="reduce", forced_colors="active")
    cell(page, 0, 0).click()
    cell(page, 0, 3).click()
    assert page.evaluate("document.getAnimations().length") == 0

    def style(row, col, name):
        return cell(page, row, col).evaluate("(c, name) => getComputedStyle(c)[name]", name)

    assert style(1, 4, "boxShadow") != style(0, 0, "boxShadow")
    assert style(0, 2, "color") == page.evaluate("getComputedStyle(document.body).color")
