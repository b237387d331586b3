"""A third game gets all that the two share, with no change to shared code."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.gomoku.player import go, reload
from tests.browser.library.support import export, item, items, library, names, open_file, rename
from tests.browser.storage.support import Tab
from tools.site.shrink import shrink

TOY = Path(__file__).parents[1] / "toy"
INSTALL = """
import os, sys
os.mkdir("/tmp/toy")
for name, source in {sources!r}.items():
    with open("/tmp/toy/" + name, "wb") as file:
        file.write(source)
sys.path.append("/tmp")
from toy.kind import LightsKind
from ui.shell.games import KINDS
KINDS.append(LightsKind())
"""


@pytest.fixture
def open_lights(open_page, host):
    def open_lights(route="#/lights", without_files=False):
        code = INSTALL.format(sources={at.name: shrink(at.read_bytes()) for at in TOY.glob("*.py")})
        code += "del LightsKind.files" if without_files else ""
        assert page.count("import main") == 1
        hooked = page.replace("import main", f"exec({code!r}, {{}}); import main")
        host.files = {**host.files, "index.html": hooked.encode()}
        return open_page(route)

    page = host.files["index.html"].decode()
    return open_lights


def light(page, *columns):
    for column in columns:
        page.locator("[role=gridcell]").nth(column).click()


def expect_lit(page, count):
    expect(page.locator("[role=gridcell]")).to_have_count(4)
    expect(page.locator("[data-state=lit]")).to_have_count(count)


def test_it_resumes_undoes_and_is_restored_after_new_game(open_lights):
    page = open_lights()
    light(page, 0, 1, 2)
    reload(page)
    expect_lit(page, 3)
    page.click("[data-action=undo]")
    expect_lit(page, 2)
    page.keyboard.press("F2")
    expect_lit(page, 0)
    page.click("[data-action=restore]")
    expect_lit(page, 2)
    light(page, 2, 3)
    library(page, "lights")
    expect(item(page, "practice")).to_contain_text("Won")
    go(page, "#/lights")
    expect(page.locator("#rankings")).to_contain_text("No ranked win yet")


def test_its_results_are_counted_ranked_and_replayed(open_lights):
    page = open_lights()
    light(page, 0, 2)
    page.keyboard.press("F2")
    light(page, 0, 1, 2, 3)
    reload(page)
    expect(page.locator("#rankings [data-rank]")).to_have_count(1)
    page.locator("#rankings").get_by_role("link").click()
    expect(page.locator(".review-place")).to_contain_text("/ 4")
    page.keyboard.press("Home")
    expect_lit(page, 0)
    page.keyboard.press("ArrowRight")
    expect_lit(page, 1)
    go(page, "#/lights/stats")
    expect(page.locator("[data-figure=played] dd")).to_have_text("2")
    expect(page.locator("[data-figure=won] dd")).to_have_text(["1", "50%"])
    expect(page.get_by_role("table", name="Ranking").locator("[data-rank]")).to_have_count(1)


def test_its_games_and_files_are_in_the_library_and_in_a_backup(open_lights):
    page = open_lights()
    light(page, 0, 3)
    page.keyboard.press("F2")
    light(page, 0, 1)
    library(page, "lights")
    rename(item(page, "Lost"), "slip")
    name, content = export(item(page, "slip"), "txt")
    assert (name, content) == ("slip.txt", b"03")
    open_file(page, name, content)
    expect(page.locator(".review-place")).to_contain_text("/ 2")
    go(page, "#/lights/stats")
    backup = Tab(page).export()

    page = open_lights("#/lights/stats")
    assert "Imported" in Tab(page).import_file(backup)
    with page.expect_navigation():
        page.keyboard.press("Escape")
    page.get_by_role("link", name="Library").click()
    expect(names(page)).to_have_text(["row", "slip.txt", "slip"])
    item(page, "Lost").click()
    expect(page.locator(".review-place")).to_contain_text("/ 2")
    page.go_back()
    item(page, "Under way").click()
    expect_lit(page, 2)


def test_without_file_formats_the_library_neither_opens_nor_exports(open_lights):
    page = open_lights(without_files=True)
    light(page, 0)
    library(page, "lights")
    expect(items(page).locator("[data-action]")).to_have_count(3)
    expect(page.locator("[data-action=export], [data-action=open]")).to_have_count(0)
