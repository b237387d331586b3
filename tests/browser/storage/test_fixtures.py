"""What version 1 stored and exported after real play. Every later release must open both."""

import json
from pathlib import Path

from playwright.sync_api import expect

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
