"""The page needs nothing newer than the oldest browsers that docs/publishing.md names."""

import re

import pytest

from tools.environment import ROOT
from tools.site.assets import stylesheets

# Chrome 98, Firefox 114 or Safari 15.4 drops a declaration or a rule that has one of these.
NEWER = {
    "units": r"\d([dsl]v(h|w|min|max)|r?lh|cq[a-z]+)\b",
    "single transforms": r"[{;\s](translate|rotate|scale):",
    "functions": r"\b(round|mod|color-mix|light-dark|ok(lab|lch))\(",
    "properties": r"[{;\s](mask(-[a-z]+)?|field-sizing|animation-timeline):",
    "values": r"overflow(-[xy])?: clip|\bsubgrid\b",
    "rules": r"@(container|layer|scope|starting-style)\b|&",
    "ranges": r"@media[^{]*[<>]",
}
# Without these a toast is taller, a choice is less marked, and so on. Nothing is out of reach.
POLISH = (".toast", ".rules .field", ".review-verdict", ".chart-plot")


def unguarded(css):
    """Without its pictures, what `@supports` asks for, and what overrides a declaration."""
    css = re.sub(r'url\(".*?"\)', "", css)
    css = re.sub(r"@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", css)
    return re.sub(r"(?<=[{;\s])((?:-webkit-)?([a-z][a-z-]*):[^;{}]*;)\s*\2:[^;{}]*;", r"\1", css)


@pytest.mark.parametrize("kind", NEWER)
def test_newer_css_has_a_fallback(kind):
    assert not re.findall(f"(.*(?:{NEWER[kind]}).*)", unguarded("".join(stylesheets())))


@pytest.mark.parametrize(
    ("css", "is_found"),
    [
        ("a { height: 100dvh; }", True),
        ("a { --tall: 100vh; --tall: 100dvh; }", True),  # a variable takes any value
        ("a { height: 100vh; height: 100dvh; }", False),
        ("@supports (height: 1dvh) { a { height: 1dvh; } }", False),
        ("@supports (height: 1dvh) { a { top: 0; } } b { height: 1dvh; }", True),
    ],
)
def test_a_missing_fallback_is_noticed(css, is_found):
    assert bool(re.search(NEWER["units"], unguarded(css))) == is_found


def test_only_polish_depends_on_has():
    selectors = re.findall(r"[^{}]*:has\([^{}]*", "".join(stylesheets()))
    assert not [one for one in selectors if not any(part in one for part in POLISH)]


def test_aria_is_set_by_attributes_since_firefox_had_no_properties_before_119():
    sources = (ROOT / "ui").rglob("*.py")
    assert not [path for path in sources if re.search(rb"\.aria[A-Z]", path.read_bytes())]
