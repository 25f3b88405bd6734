import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch
from tests.support.server import Server

expect.set_options(timeout=20_000)

# After a link or a form, Playwright clicks as soon as it sees a button, which may be before the
# button's script has run. It does wait for a button that cannot be hit.
NO_EARLY_TAPS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets.push(sheet);
  addEventListener("DOMContentLoaded", () => sheet.replaceSync(""));
}"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Playwright runs an event loop in this thread, which Django's ORM refuses to share, so it lives no
# longer than one module.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def expected_errors():
    """Chromium logs each refused request, and refusals are part of the product."""
    return [
        "status of 400",
        "status of 409",
        "status of 413",
        "net::ERR_",
        "htmx:sendAbort",  # a newer request took its place
        "htmx:sendError",
        "htmx:afterRequest",
    ]


@pytest.fixture
def new_page(browser, server, expected_errors):
    """Opens a phone with cookies of its own. Any other console error fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not any(text in message.text for text in expected_errors):
            errors.append(message.text)

    def open_page(early_taps=False, **options):
        defaults = {"viewport": PHONE, "base_url": server.url, "reduced_motion": "reduce"}
        defaults["service_workers"] = "block"  # `page.route` cannot see what a worker fetches.
        contexts.append(browser.new_context(**defaults | options))
        if not early_taps and options.get("java_script_enabled", True):
            contexts[-1].add_init_script(NO_EARLY_TAPS)
        page = contexts[-1].new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
