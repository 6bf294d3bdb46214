"""The page's size, and how soon a phone can type its name over a link of 150 ms."""

import os
import statistics
import tempfile

from core.net.web.document import document
from tests.benchmarks.meters import as_users_have_it
from tests.support.browser import PHONE, Tab, chromium, web_host
from tests.support.far_link import FarLink

ROUND_TRIP, VISITS = 0.15, 7
# The page's own clock starts when it is asked for.
NOTE_WHEN_USABLE = (
    """addEventListener("focusin", () => requestAnimationFrame(() => window.usable ??= performance.now()))"""
)


def first_visit(browser, link):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(NOTE_WHEN_USABLE)
        tab = Tab(context, "about:blank")
        tab.page.goto(link)
        return tab.page.wait_for_function("() => window.usable").json_value()


def main():
    as_users_have_it()
    plain, compressed, _ = document()
    print(f"load average: {os.getloadavg()[0]:.1f}")
    print(f"page: {len(plain)} bytes, {len(compressed)} as sent")
    with (
        tempfile.TemporaryDirectory() as home,
        web_host(PARLOUR_HOME=home) as (_, _, link),
        FarLink(link, ROUND_TRIP) as network,
        chromium() as browser,
    ):
        times = [first_visit(browser, network.link) for _ in range(VISITS)]
    print(
        f"usable after {statistics.median(times):.0f} ms (median); each visit: {', '.join(f'{t:.0f}' for t in times)}"
    )


if __name__ == "__main__":
    main()
