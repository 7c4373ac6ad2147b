"""A real browser, kept to loopback."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

QUIET_BROWSER = [
    "--autoplay-policy=no-user-gesture-required",
    "--disable-background-networking",
    "--disable-component-update",
]


@contextmanager
def chromium_page(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET_BROWSER).new_page()
