"""The page in real Chromium, as a phone or a desktop has it."""

import contextlib
import re
import shutil
import time

import pytest
from playwright.sync_api import sync_playwright

from tests.support.pty import PATIENCE, Pty, missing

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
_OFF_THE_NETWORK = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
]  # fmt: skip
# What is too small for a finger, or lies outside the window where no scrolling would bring it in.
_MISFITS = """() => [...document.querySelectorAll("button, input, canvas, #prompt, .card")].flatMap((each) => {
    const box = each.getBoundingClientRect(), scrolls = each.closest("#scroll") && !each.closest(".card");
    const outside = box.left < -1 || box.right > innerWidth + 1 || (!scrolls && box.bottom > innerHeight + 1);
    const cut = each.matches(".card") && box.bottom > each.closest("#scroll").getBoundingClientRect().bottom + 1;
    const small = each.matches("button, input") && Math.min(box.width, box.height) < 43.5;
    return box.width && (outside || cut || small) ? [each.id || each.textContent] : [];
})"""


@contextlib.contextmanager
def chromium():
    if missing("chromium"):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFF_THE_NETWORK)


@contextlib.contextmanager
def web_host(*arguments, **env):
    """Yields its terminal, its SSH port and its link."""
    command = "parlour", "host", "--headless", "--port", "0", "--web", "0", "--code", "test-code", *arguments
    with Pty(*command, size=(200, 50), **env) as host:
        port, link = host.expect(r"\Assh .*?-p (\d+) .*\n(http://\S+/#test-code)$").groups()
        yield host, port, link


class Tab:
    def __init__(self, context, link, idle=time.sleep):
        """`idle` passes the time. A terminal's own keeps it answering the host meanwhile."""
        self.idle = idle
        self.page, self.errors, self.requests = context.new_page(), [], []
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.on("console", lambda said: said.type in ("error", "warning") and self.errors.append(said.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.field = self.page.locator("#text")
        self.page.goto(link)

    @property
    def text(self):
        return self.page.inner_text("body")

    def painted(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def expect(self, pattern):
        until = time.monotonic() + PATIENCE
        while not (match := re.search(pattern, self.text)):
            assert time.monotonic() < until, f"{pattern!r} never showed:\n{self.text}"
            self.idle(0.05)
        return match

    def tap(self, name, until=""):
        """A button of a new screen, once that listens. The screen must fit."""
        self.idle(0.75)
        assert not self.misfits()
        self.page.get_by_role("button", name=name).first.tap()
        return self.expect(until)

    def type(self, text, until=""):
        self.idle(0.75)
        self.field.tap()
        self.page.keyboard.type(text + "\n")
        return self.expect(until)

    def tap_picture(self, across, down):
        """At these shares of its width and its height."""
        self.painted()
        box = self.page.locator("#picture").bounding_box()
        self.page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.painted()

    def misfits(self):
        self.painted()
        return self.page.evaluate(_MISFITS)
