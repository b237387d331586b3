"""Using the Library, and filling it."""

from playwright.sync_api import expect

from tests.browser.gomoku.player import go

SGF = b"(;GM[4]FF[4]SZ[15];B[hh]C[centre];W[ii])"
SILENT_DATABASE = "IDBFactory.prototype.open = () => new EventTarget()"

_STUDIES = """
    from engine.gomoku.game import GomokuRecord
    from ui.storage.documents import describe
    from ui.storage.local import encode
    texts = {{}}
    for number, name in enumerate({names!r}):
        record = GomokuRecord({{"size": 15, "rule": "renju"}}, "study" + str(number))
        record.add("black", (7, 7), 0)
        head = describe(record.to_data(), "study", name, {date} + number, "writer", 1)
        texts["head:gomoku:" + record.id] = encode(head, 2)
        body = {{"head": head, "base": "", "record": record.to_data()}}
        texts["body:gomoku:" + record.id] = encode(body, 2)
    await store.documents.database.write(texts)
    store.broadcast("library")
"""


def add_studies(tab, names, date=1_750_000_000_000):
    """The last is the latest."""
    tab.run(_STUDIES.format(names=names, date=date))


def library(page, game, query=""):
    go(page, f"#/{game}/library{query}")
    expect(page.locator(".library")).to_have_attribute("aria-busy", "false")


def items(page):
    return page.locator("[data-item]")


def names(page):
    return page.locator("[data-item] .library-name")


def item(page, text):
    return items(page).filter(has_text=text)


def clipped(page, selector):
    """The texts of those that are too narrow for what they hold."""
    found = page.locator(selector).evaluate_all(
        "all => all.map(one => [one.textContent, one.scrollWidth > one.clientWidth])"
    )
    assert found
    return [text for text, is_clipped in found if is_clipped]


def press(line, action):
    line.locator(f"[data-action={action}]").click()


def rename(line, name):
    press(line, "rename")
    line.page.get_by_label("Name", exact=True).fill(name)
    line.page.keyboard.press("Enter")


def star(line, on=True):
    press(line, "star")
    expect(line.locator("[data-action=star]")).to_have_attribute("aria-pressed", str(on).lower())


def show(page, name):
    page.click(f"[data-show={name}]")


def search(page, text):
    page.get_by_role("searchbox").fill(text)


def open_file(page, name, content):
    page.click("[data-action=open]")
    with page.expect_file_chooser() as chooser:
        page.click("[data-action=pick]")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def export(line, form):
    press(line, "export")
    with line.page.expect_download() as download:
        line.page.click("[data-action=save-" + form + "]")
    return download.value.suggested_filename, download.value.path().read_bytes()
