"""Gomoku between two profiles. tests/ui/test_by_link.py has every kind of link."""

from playwright.sync_api import expect

from tests.browser.friends.support import CATCH_SHARES, named, sent
from tests.browser.gomoku.player import (
    choose,
    expect_status,
    expect_stones,
    expect_toast,
    go,
    play,
    press,
    reload,
    stones,
)

CANCEL = "() => { navigator.share = () => Promise.reject(new DOMException('', 'AbortError')) }"
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def expect_note(page, title):
    expect(page.locator("dialog.by-link h2")).to_have_text(title)


def expect_in_library(page, text):
    go(page, "#/gomoku/library?show=under-way")
    expect(page.locator("[data-item]")).to_contain_text([text])


def test_two_friends_play_to_a_resignation_and_begin_a_rematch(open_page, axe):
    ann = open_page("#/gomoku?opponent=link&size=15", init_script=named("<i>Ann"))
    expect(ann.locator("[data-action=send]")).to_be_disabled()
    play(ann, "a1 h8")
    assert stones(ann, "black") == {"h8"}
    ann.evaluate(CANCEL)
    press(ann, "send")
    expect(ann.locator("[data-action=send]")).to_have_text("Send")
    reload(ann)
    first, _ = sent(ann, "send")
    play(ann, "b2")
    ann.keyboard.press("t")
    expect_toast(ann, "no hints or analysis")
    expect_stones(ann, 1)
    go(ann, "#/gomoku/study")
    expect(ann.locator("main")).to_contain_text("no hints or analysis")
    expect_in_library(ann, "Waiting for Friend")
    go(ann, first)
    expect_note(ann, "This is your own link")

    bob = open_page(first, init_script=CATCH_SHARES, viewport=(360, 640), touch=True)
    expect_note(bob, "<i>Ann invites you")
    axe(bob, ["dark"])
    assert bob.url.endswith(first)
    bob.locator("dialog [name=name]").fill("Bob")
    play(bob, "i9")
    choose(bob, "Offer a draw")
    second, words = sent(bob, "send")
    assert words == "Gomoku, move 2: White i9. I offer a draw."

    ann.evaluate(PASTE, words + "\nhttps://example.org/" + second)
    expect(ann.locator("dialog.by-link")).to_contain_text("Bob offers a draw")
    expect_in_library(ann, "Your turn")
    ann.locator("[data-item] [data-open]").click()
    expect_stones(ann, 2)
    choose(ann, "Resign")
    ann.locator("dialog.modal .primary").click()
    expect(ann.locator(".result h2")).to_have_text("Bob wins")
    last, _ = sent(ann, "share")

    go(bob, last)
    expect(bob.locator(".result h2")).to_have_text("You beat <i>Ann!")
    press(bob, "again")
    play(bob, "c3")
    rematch, _ = sent(bob, "send")
    go(ann, rematch)
    expect_note(ann, "Bob invites you")
    assert stones(ann, "black") == {"c3"}
    go(ann, second)
    expect_note(ann, "This game has ended")
    expect_status(ann, "white-won")
    assert sent(ann, "send")[0] == last


def test_swap2_and_a_link_that_another_browser_has_answered(open_page):
    route = "#/gomoku?opponent=link&rule=renju&opening=swap2"
    ann = open_page(route, init_script=named("Ann"))
    play(ann, "h8 h9 j10")
    first, _ = sent(ann, "send")
    bob = open_page(first, init_script=named("Bob"))
    press(bob, "take-black")
    second, _ = sent(bob, "send")
    go(bob, first)
    expect_note(bob, "You have already answered")

    in_chat_app = open_page(second, init_script=CATCH_SHARES)
    expect_note(in_chat_app, "New to this browser")
    expect(in_chat_app.locator("dialog.by-link")).to_contain_text("You play White")
    play(in_chat_app, "a1")
    go(bob, sent(in_chat_app, "send")[0])
    play(bob, "b2")
    go(ann, second)
    play(ann, "o15")
    sent(ann, "send")
    go(ann, sent(bob, "send")[0])
    expect_note(ann, "The moves differ")
    assert stones(ann, "white") == {"h9", "o15"}
    press(ann, "go-on")
    expect_stones(ann, 5)
    go(ann, "#/gomoku/library")
    expect(ann.locator("[data-item]")).to_contain_text(["Your turn", "Waiting for Bob"])
