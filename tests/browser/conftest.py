"""A real browser: the chromium on PATH or Playwright's own; with TEST_BROWSER=firefox, that."""

import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from tests.browser.solving import PYODIDE

IS_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"
WIDE = {"width": 1280, "height": 800}
# The shell has no windows to set up, and so opens a page in half the time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def _no_browser(why):
    if os.environ.get("REQUIRE_BROWSER") == "1":
        pytest.fail(f"REQUIRE_BROWSER=1, but {why}", pytrace=False)
    pytest.skip(f"browser tests skipped: {why}")


def _chromium(playwright):
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program and not Path(playwright.chromium.executable_path).exists():
        _no_browser("there is no chromium on PATH")
    # Whatever a test fails to route, no other host is reached.
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=program, args=[only_loopback])


def _firefox(playwright):
    """The system's own, through WebDriver BiDi."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        _no_browser("there is no firefox on PATH")
    preferences = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        # This cannot be set for a page.
        "ui.prefersReducedMotion": 1,
    }
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=preferences
    )


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _no_browser("playwright is not installed")
    with sync_playwright() as playwright:
        launched = (_firefox if IS_FIREFOX else _chromium)(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="session", autouse=IS_FIREFOX)
def _within_firefoxs_driver():
    """A test is skipped from where it needs what only Chromium's driver can do."""
    beyond = {
        "BrowserContext.new_cdp_session": "swipes, pinches or verdict on installing",
        "Page.expect_download": "word of a download that a script starts",
    }
    with pytest.MonkeyPatch.context() as patch:
        for method, what in beyond.items():
            why = f"Firefox's driver gives no {what}"
            patch.setattr(f"playwright.sync_api.{method}", lambda *_, why=why: pytest.skip(why))
        yield


@pytest.fixture(scope="session")
def pyodide():
    if not (PYODIDE / "wheels").is_file():
        _no_browser("Pyodide is not installed; run 'make pyodide'")
    return PYODIDE


@pytest.fixture
def visit(browser, tmp_path):
    """Opens HTML, or a file by its path. The test fails on a console error or a request to a host.

    With `server`, the path is asked of that address, which alone may be reached.
    """
    contexts, faults, numbers = [], [], count()

    def open_page(html, fragment="", server=None, **options):
        path = html if isinstance(html, Path) else tmp_path / f"page-{next(numbers)}.html"
        if path is not html:
            path.write_text(html, encoding="utf-8")
        usual = {"viewport": WIDE, "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.route("http*://**", lambda route: (faults.append(route.request.url), route.abort()))
        if server:
            context.route(f"{server}/**", lambda route: route.continue_())
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto((f"{server}/{path.as_posix()}" if server else path.as_uri()) + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
