"""Players in profiles of their own, between whom only text passes."""

import json

CATCH_SHARES = """window.copied = [];
const writeText = async (text) => void copied.push(text);
Object.defineProperty(navigator, "clipboard", { value: { writeText } });"""


def named(name):
    stored = json.dumps(json.dumps({"version": 1, "data": {"name": name}}))
    keep = f"localStorage['mines-and-stones:settings'] ??= {stored}"
    return f"{CATCH_SHARES} if (location.host) {keep};"  # a new tab's blank page has no storage


def sent(page, action):
    """The route that the text ends with, and the words before it."""
    page.evaluate("copied.length = 0")
    page.locator(f"[data-action={action}]").click()
    words, _, link = page.wait_for_function("copied[0]").json_value().rpartition("\n")
    assert link.startswith(page.url.partition("#")[0] + "#/")
    return "#" + link.partition("#")[2], words
