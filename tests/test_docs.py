"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_examples_of_the_public_functions_run():
    outcome = doctest.testfile(str(ROOT / "docs/architecture.md"), module_relative=False)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_every_link_between_pages_leads_to_a_file():
    broken = [
        f"{page.name}: {target}"
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text(encoding="utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []
