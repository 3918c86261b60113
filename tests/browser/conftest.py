"""Chromium, and a page that fails its test on any error, breach of policy or outside request."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import DESKTOP, Player
from tests.servers import require_program

PATIENCE_MS = 20_000
QUIET = ["--disable-background-networking", "--disable-component-update"]
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`${event.violatedDirective} forbids ${event.blockedURI}`))"""

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole run: Playwright keeps an event loop going, which would upset other tests.
@pytest.fixture(scope="module")
def browser():
    program = require_program("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport=DESKTOP, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(REPORT_VIOLATIONS)
    faults, origins = [], set()

    def on_console(message):
        # Chromium logs every refusal by the API, which the page must handle, as an error.
        is_refusal = "Failed to load" in message.text and "/v1/" in message.location["url"]
        if message.type == "error" and not is_refusal:
            faults.append(message.text)

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", lambda request: origins.add(urlsplit(request.url).netloc))
    yield context.new_page()
    context.close()
    assert faults == []
    assert len(origins - {""}) == 1


@pytest.fixture
def player(page, live):
    return Player(page, live.url)
