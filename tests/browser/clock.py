"""Lets a test skip the page's time forward, where it would otherwise sleep.

Playwright's clock will not do: its timer ids start at 10^12, and MicroPython cuts them to 32 bits.
"""

import time

# Time also passes as usual. Only timeouts are brought forward, not intervals.
SKIPPABLE_CLOCK = """{
  const set = setTimeout, clear = clearTimeout, realNow = performance.now.bind(performance);
  const pending = new Map();
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.clearTimeout = (id) => { pending.delete(id); clear(id); };
  window.setTimeout = (callback, ms, ...values) => {
    const fire = () => { clearTimeout(id); callback(...values); };
    const id = set(fire, ms);
    pending.set(id, { fire, due: performance.now() + (ms ?? 0) });
    return id;
  };
  window.skipTime = (ms) => {
    const skipTo = (time) => { skipped += Math.max(0, time - performance.now()); };
    const end = performance.now() + ms;
    for (;;) {
      const [next] = [...pending.values()].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) return skipTo(end);
      skipTo(next.due);
      next.fire();
    }
  };
}"""


def skip_time(page, ms):
    """Fire, in order, every timeout that is due within `ms`, and those that they set in turn."""
    page.evaluate("(ms) => skipTime(ms)", ms)


def zone_at_noon():
    """A time zone in which the day will not change during a test."""
    return f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
