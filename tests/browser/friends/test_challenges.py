"""A challenge and its answer, and the ways to send one."""

from playwright.sync_api import expect

from tests.browser.friends.support import named, sent
from tests.browser.gomoku.player import go, reload
from tests.browser.mines.support import act, cell, clear, expect_status, link, picture
from tools.environment import node_modules

BOARD = link("...*..", "......", "...*.*")
MINES = {(0, 3), (2, 3), (2, 5)}
NAME = "<b>Ann</b> {name}"
WAIT = (
    "(ms) => { const now = performance.now.bind(performance); performance.now = () => now() + ms }"
)
SCAN = """async (picture) => {
  await picture.decode();
  const { naturalWidth: side } = picture;
  const canvas = new OffscreenCanvas(side, side).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return jsQR(canvas.getImageData(0, 0, side, side).data, side, side).data;
}"""


def win(page, milliseconds):
    cell(page, 0, 0).click()
    page.evaluate(WAIT, milliseconds)
    clear(page, MINES)
    expect_status(page, "won")
    return page.locator(".result-figure").inner_text()


def test_a_friend_races_the_ghost_and_sends_the_answer_back(open_page, axe):
    ann = open_page(BOARD, init_script=named(NAME))
    time = win(ann, 600_000)
    challenge, words = sent(ann, "share")
    assert time in words

    bob = open_page(challenge, init_script=named("Bob"), viewport=(390, 844))
    expect(bob.locator("[data-challenge]")).to_have_text(f"Time to beat: {time}, by {NAME}")
    ghost = bob.get_by_role("progressbar", name="ghost")
    expect(ghost).to_have_attribute("aria-valuenow", "0")
    cell(bob, 0, 5).click()
    assert set("".join(picture(bob))) == {"."}
    cell(bob, 0, 0).click()
    bob.evaluate(WAIT, 250_000)
    expect(ghost).to_have_attribute("aria-valuenow", "2")  # on its way to the first twentieth
    go(bob, "#/mines/library")
    expect(bob.locator("[data-item]")).to_contain_text(["Challenge"])
    bob.locator("[data-item] [data-open]").click()
    expect_status(bob, "playing")
    reload(bob)
    expect(bob.locator("[data-challenge]")).to_contain_text(NAME)
    clear(bob, MINES)
    expect(bob.locator(".result h2")).to_have_text("You win!")
    expect(bob.locator(".result-why")).to_contain_text("You gained most in the first quarter")
    axe(bob, ["dark"])
    answer, _ = sent(bob, "share")
    again = open_page(challenge, beside=bob)
    expect(again.locator(".card[data-challenge] h2")).to_have_text("You win!")

    go(ann, answer)
    expect(ann.locator("[data-challenge] h2")).to_have_text("Bob wins")
    expect(ann.locator(".comparison .total td").first).to_have_text(time)
    axe(ann)
    go(ann, "#/mines/library?show=challenges")
    expect(ann.locator("[data-item]")).to_contain_text(["– Bob (", "You ("])
    ann.locator("[data-item] [data-open]").last.click()
    expect(ann.locator("[data-challenge]")).to_contain_text("This is your own link")
    go(ann, challenge[:-7])
    expect(ann.get_by_role("alert")).to_contain_text("cut short or altered")


def test_with_no_clipboard_the_text_is_shown_beside_a_qr_code_and_a_snippet(open_page, host, axe):
    page = open_page(BOARD, init_script="delete Navigator.prototype.clipboard")
    win(page, 0)
    act(page, "share")
    page.locator("dialog [name=name]").fill("小明")
    shown = page.locator("dialog textarea").input_value().rpartition("\n")[2]
    axe(page)
    assert not [path for path in host.requests if "qrcode" in path]
    act(page, "share-qr")
    page.add_script_tag(path=node_modules() / "jsqr/dist/jsQR.js")
    assert page.locator(".qr-code img").evaluate(SCAN) == shown
    act(page, "share-embed")
    snippet = page.locator("dialog textarea").input_value()

    friend = open_page("#" + shown.partition("#")[2])
    expect(friend.locator("[data-challenge]")).to_contain_text("by 小明")
    friend.set_content(snippet)
    frame = friend.frame_locator("iframe")
    expect(frame.locator("[data-start]")).to_have_attribute("data-col", "0")
    expect(frame.locator("[role=gridcell]")).to_have_count(18)
