"""What version 1 stored and exported after real play. Every later release must open it all."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.gomoku import player
from tests.browser.library.support import item, items, library

FIXTURES = Path(__file__).parent / "fixtures"

PUT_REPLAYS = """async (replays) => {
    const opening = indexedDB.open("mines-and-stones", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("replays", "readwrite");
    for (const key in replays) writing.objectStore("replays").put(replays[key], key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
}"""


def expect_everything_is_there(tab):
    page = tab.page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert tab.run("counts(), times()") == [[2, 1, 0, 1], [5765]]
    assert tab.run("store.progress('daily')") == {"20812": "missed"}

    page.evaluate("location.hash = '#/mines/stats?category=9x9/10'")
    ranking = page.get_by_role("table", name="Ranking")
    expect(ranking.locator("td").nth(1)).to_have_text("小明 no flags")
    ranking.get_by_role("link").click()
    expect(page.get_by_role("gridcell")).to_have_count(81)
    assert tab.run("len((await store.replays.load('gomoku', '0my2oj579qxx0i')).moves)") == 9

    page.evaluate("location.hash = '#/mines'")
    expect(page.get_by_role("grid")).to_have_attribute("data-status", "playing")
    expect(page.locator('[data-row="0"][data-col="2"]')).to_have_attribute("data-state", "flag")
    assert tab.run("opened().record.elapsed") >= 2523

    page.evaluate("location.hash = '#/gomoku'")
    expect(page.locator("[data-state=black], [data-state=white]")).to_have_count(3)
    expect(page.locator('[data-row="8"][data-col="8"]')).to_have_attribute("data-state", "black")
    expect(page.locator("#rankings tr[data-rank] td")).to_contain_text(["1", "小明", "9", "3.25"])
    assert not tab.stored("aside:")


def test_a_browser_last_used_with_version_1(open_tab):
    saved = json.loads((FIXTURES / "version-1-browser.json").read_text(encoding="utf-8"))
    tab = open_tab(stored=saved["localStorage"], before=(PUT_REPLAYS, saved["replays"]))
    expect_everything_is_there(tab)


def test_an_export_of_version_1(open_tab):
    tab = open_tab()
    assert "4 results, 4 replays" in tab.import_file(FIXTURES / "version-1-export.json")
    expect_everything_is_there(tab.reload())


def expect_every_game_and_study(page):
    for game in ("mines", "gomoku"):
        library(page, game, "?show=under-way")
        expect(items(page)).to_have_count(5)
    library(page, "gomoku", "?show=studies")
    expect(items(page)).to_have_count(4)
    item(page, "19×19").get_by_role("link").click()
    expect(page.locator("textarea:visible")).to_have_value("Three to stop")
    assert player.stones(page, "white") == {"d4", "e4", "f4"}


def test_a_tab_that_had_a_study_on_show_still_has(open_tab):
    saved = json.loads((FIXTURES / "version-1-studies-browser.json").read_text(encoding="utf-8"))
    before = ("values => { Object.assign(sessionStorage, values) }", saved["sessionStorage"][0])
    tab = open_tab("#/gomoku", saved["localStorage"], before=before)
    page = tab.page
    expect(page.locator("textarea:visible")).to_have_value("The other end")
    for step in ("first", "next", "next", "next"):
        player.press(page, "step-" + step)
    assert player.points(page, "[data-label]") == {"h10", "h7"}
    player.play(page, "h10 g8")
    expect(page.locator("textarea:visible")).to_have_value('主要变化: "best"\nsecond line 🙂')
    player.press(page, "leave-study")
    player.expect_stones(page, 3)
    expect_every_game_and_study(page)
    assert not tab.stored("game:") | tab.stored("aside:")
    player.go(page, "#/gomoku/stats")
    export = FIXTURES / "version-1-studies-export.json"
    assert tab.import_file(export) == "Imported 3 replays."  # all that this browser was not given


def test_an_export_of_version_1_with_studies(open_tab):
    tab, export = open_tab(), FIXTURES / "version-1-studies-export.json"
    assert tab.import_file(export).startswith(
        "Imported 3 results, 3 replays, 10 unfinished games, 4 studies and files, 4 puzzles"
    )
    assert tab.import_file(export).startswith("Nothing new")
    expect_every_game_and_study(tab.reload().page)
