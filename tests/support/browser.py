import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.needs import program
from tests.support.processes import eventually

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
# A double tap's second half is ignored, and a test taps faster than anyone.
PRESS = "Enter"
# To preload a stylesheet that has an @import, axe makes a <style>, which the CSP reports.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}


def chromium(path=None):
    return {
        "executable_path": path or program("chromium", "chromium-browser", "google-chrome"),
        "args": ["--disable-gpu", "--disable-quic"],
    }


def launch(playwright):
    """The headless shell is the same engine without the window, whose toolbar costs most."""
    return playwright.chromium.launch(**chromium(shutil.which("chromium-headless-shell")))


def launch_with_profile(playwright, folder, **options):
    """The whole browser: in the shell or incognito, a site is neither installed nor notified."""
    return playwright.chromium.launch_persistent_context(folder, **chromium(), **options)


def assert_accessible(page):
    """axe finds nothing serious, and nothing is wider than the screen."""
    page.wait_for_load_state()
    expect(page.locator(".stale")).to_have_count(0)  # Faded until the server has answered.
    faults = [
        (fault["id"], [node["html"] for node in fault["nodes"]])
        for fault in Axe().run(page, options=AXE_OPTIONS).response["violations"]
        if fault["impact"] in ("serious", "critical")
    ]
    assert faults == [], faults
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def until(page, question, arg=None, seconds=30):
    """`wait_for_function` takes any promise for a yes, and needs `eval`, which the CSP bars."""
    for _ in range(10 * seconds):
        if answer := page.evaluate(question, arg):
            return answer
        page.wait_for_timeout(100)
    raise AssertionError(f"Never true: {question}")


def first_held(page, routes):
    """A route is handed over only while Playwright is waiting, and a little after its request."""
    eventually(lambda: routes or page.wait_for_timeout(10))
    return routes[0]


def send_form(page, address, **fields):
    """As from another phone. It gives the address that the form leads to."""
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    reply = page.request.post(
        address, form=fields | {"csrfmiddlewaretoken": token}, max_redirects=0
    )
    assert reply.status == 302
    return reply.headers["location"]
