import pytest

from tests.browser.storage.support import HOOK, Tab


@pytest.fixture
def open_tab(open_page, host):
    """Opens the site with `stored` in localStorage, and a way to run Python in the page.

    `before` is a script and its argument, to run on the origin first.
    """
    page = host.files["index.html"].decode()
    assert page.count("import main") == 1
    host.files = {
        **host.files,
        "index.html": page.replace("import main", "import main; " + HOOK).encode(),
        "blank.html": b'<!doctype html><link rel="icon" href="data:,">',
    }

    def open_tab(route="#/mines/stats", stored=None, beside=None, before=None, **options):
        page = open_page("blank.html", wait=False, beside=beside and beside.page, **options)
        page.wait_for_load_state()
        tab = Tab(page)
        tab.put(stored or {})
        if before:
            page.evaluate(*before)
        page.goto(host.url + route)
        return tab.ready()

    return open_tab
