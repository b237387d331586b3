"""The tests' own instruments can fail a test."""

import pytest

from tests.browser.clock import SKIPPABLE_CLOCK, skip_time


@pytest.mark.parametrize("pattern", ["", ".*", "^", "503|"])
def test_no_pattern_may_excuse_every_error(errors, pattern):
    with pytest.raises(ValueError, match="every error"):
        errors.allow("status of 503", pattern)


def test_skipped_time_fires_the_timeouts_that_are_due_and_no_others(browser):
    with browser.new_page() as page:
        page.evaluate(SKIPPABLE_CLOCK)
        page.evaluate("""{
            window.fired = [];
            const after = (hours, name) => setTimeout(() => fired.push(name), hours * 3.6e6);
            after(3, "second");
            setTimeout(() => after(1, "first"), 3.6e6);
            clearTimeout(after(1, "cancelled"));
            after(5, "too late");
        }""")
        skip_time(page, 4 * 3_600_000)
        assert page.evaluate("fired") == ["first", "second"]
        assert page.evaluate("Math.floor(performance.now() / 3.6e6)") == 4
