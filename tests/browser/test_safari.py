"""What Safari does its own way, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import first_held, until
from tests.support.table import button

pytestmark = pytest.mark.slow

# Its sheet opens only just after a tap.
INSTALLED = """
navigator.standalone = true;
window.tapIsFresh = true;
Object.defineProperty(navigator.userActivation, "isActive", { get: () => tapIsFresh });
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!tapIsFresh) throw new DOMException("", "NotAllowedError");
  window.shared = { name: file.name, text: await file.text() };
};
"""
ENTER = """(field, keyCode) => {
  const init = { key: "Enter", keyCode, bubbles: true, cancelable: true };
  return !field.dispatchEvent(new KeyboardEvent("keydown", init));
}"""


def start_bowling(page):
    page.goto("/bowling/")
    page.get_by_label("Bowler 1").fill("Aki")
    page.keyboard.press("Enter")
    page.wait_for_url("/bowling/*/")


def test_the_enter_that_confirms_a_word_sends_nothing(page):
    page.goto("/poker/")
    title = page.locator("#draft [name=title]")
    was_acted_on = [title.evaluate(ENTER, code) for code in (229, 13)]
    assert was_acted_on == [False, True]


def test_the_installed_site_hands_a_file_to_the_share_sheet(page):
    page.add_init_script(INSTALLED)
    start_bowling(page)
    fetches = []
    page.on("request", lambda request: "utc_offset" in request.url and fetches.append(request))
    page.evaluate("tapIsFresh = false")
    page.locator("#export").press("Enter")
    expect(page.locator("#notice")).to_contain_text("Tap again")
    page.evaluate("tapIsFresh = true")
    page.locator("#export").press("Enter")
    shared = until(page, "window.shared")
    assert (shared["name"][-4:], "Aki" in shared["text"], len(fetches)) == (".csv", True, 1)
    expect(page.locator("#notice")).to_be_hidden()

    page.goto("/life/")
    expect(page.locator("#population")).to_have_text("36")
    button(page, "Export").press("Enter")
    button(page, "Download").press("Enter")
    assert until(page, "window.shared")["name"].endswith(".rle")


@pytest.mark.parametrize("first_arrives", [False, True])
def test_bowlings_waiting_taps_outlive_the_page(page, first_arrives):
    start_bowling(page)
    held, address = [], page.url
    page.route(address, lambda route: held.append(route), times=1)
    for pins in (3, 4, 5, 1):
        page.locator(f"#key-{pins}").click(force=True)
    if first_arrives:
        first_held(page, held).fetch()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/bowling/")
    page.goto(address)
    expect(page.locator(".score:not(:empty)")).to_have_text(["7", "13"])
    expect(page.locator("#live[aria-busy]")).to_have_count(0)
    page.reload()
    expect(page.locator("#prompt")).to_have_text("Aki Frame 3, ball 1")
