"""What keeps a frame cheap, and the layout where newer CSS is unknown."""

from playwright.sync_api import expect

from tests.browser.gomoku import player
from tests.browser.mines.support import act, cell, change_setting, link

POSITIONED_CELLS = """() => [...document.querySelectorAll("[role=gridcell]")].filter((cell) =>
  [null, "::before", "::after"].some((part) => {
    const { content, position, contain } = getComputedStyle(cell, part);
    return content !== "none" && (position !== "static" || contain !== "none");
  })).length"""
REDNESS = """(cell) =>
  Number(getComputedStyle(cell, "::before").backgroundImage.match(/.*rgba\\((\\d+)/)[1])"""
WATCH_GRID = """(grid) => {
  window.changed = new Set();
  const note = ({ target }) => changed.add(target.getAttribute("aria-label"));
  new MutationObserver((all) => all.forEach(note)).observe(grid, {subtree: true, attributes: true});
}"""
# What is drawn last, this far down a cell. For the hit test, the cell grows as a ring does.
ON_TOP = """(cell, down) => {
  const { left, top, width } = cell.getBoundingClientRect();
  const strokes = document.querySelector(".goban-strokes");
  strokes.style.pointerEvents = "auto";
  cell.style.cssText = "height: 1.2em; margin-bottom: -0.2em";
  const found = document.elementFromPoint(left + width / 2, top + width * down);
  strokes.style.cssText = cell.style.cssText = "";
  return found === cell ? "itself" : strokes.contains(found) ? "strokes" : "another";
}"""
SPILLING = """(lines) => lines.filter((line) => getComputedStyle(line).overflow === "visible"
  && line.scrollWidth > line.parentNode.clientWidth + 1).map((line) => line.textContent)"""
# Each becomes what the browser does not know, as it is to Chrome 98.
SIZES_NOW_AND_THEN = """() => {
  const sheet = document.getElementById("styles"), css = sheet.textContent;
  const sizes = () => [...document.querySelectorAll(".board, .board-card, .notices")].map(
    (part) => [part.offsetWidth, part.offsetHeight, part.scrollHeight]);
  const now = sizes();
  sheet.textContent = css.replaceAll("dvh", "unknown").replaceAll(":has(", ":unknown(");
  const then = sizes();
  sheet.textContent = css;
  return [now, then];
}"""


def test_numbers_flags_and_odds_position_no_cell(open_page):
    page = open_page("#/mines?width=9&height=9&mines=10&seed=1")
    cell(page, 4, 4).click()
    page.locator("[data-state=covered]").first.click(button="right")
    act(page, "odds")
    expect(page.locator("[data-state=flag][data-odds]")).to_be_attached()
    assert page.evaluate(POSITIONED_CELLS) == 0


def test_a_move_touches_only_its_own_cells_and_the_ghost_stone_changes_colour(open_page):
    page = open_page(player.link("a1b1c1"))
    empty = player.point(page, "h8")
    empty.hover()
    assert empty.evaluate(REDNESS) > 150
    player.point(page, "d1").focus()
    page.locator("[role=grid]").evaluate(WATCH_GRID)
    page.keyboard.press("Enter")
    player.expect_stones(page, 4)
    assert 0 < empty.evaluate(REDNESS) < 50
    assert sorted(name[:2] for name in page.evaluate("[...changed]")) == ["c1", "d1", "h8"]
    assert page.evaluate(POSITIONED_CELLS) == 0


def test_a_stroke_lies_over_the_focused_row_and_a_ring_over_the_next(open_page):
    page = open_page(player.link("h8a1i8a2j8a3k8a4l8"))
    player.point(page, "j8").focus()
    assert player.point(page, "j8").evaluate(ON_TOP, 0.5) == "strokes"

    player.go(page, player.link("f8a1g8a3h10a5h9a7", rule="renju"))
    player.point(page, "h8").click()
    expect(page.locator("[data-foul]")).to_be_attached()
    player.point(page, "h8").blur()
    assert player.point(page, "h8").evaluate(ON_TOP, 1.1) == "itself"


def test_the_players_words_fit_or_are_cut_short_on_a_narrow_phone(open_page):
    page = open_page(player.link("h8"), viewport=(320, 640))
    lines = page.locator(".player-words > *")
    assert lines.evaluate_all(SPILLING) == []
    change_setting(page, "name", "W" * 24)
    expect(lines.first).to_have_text("W" * 24)
    assert lines.evaluate_all(SPILLING) == []


def test_a_phone_without_dvh_or_has_gets_the_same_layout(open_page):
    page = open_page(link("*.......", *["........"] * 19), viewport=(390, 640))
    cell(page, 9, 7).click()
    for route in (None, player.link(opening="swap2")):
        if route:
            player.go(page, route)
        expect(page.locator(".notices > .panel")).to_be_visible()
        now, then = page.evaluate(SIZES_NOW_AND_THEN)
        assert then == now
