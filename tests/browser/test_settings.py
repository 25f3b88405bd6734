import pytest
from playwright.sync_api import expect

from tests.support.table import button

pytestmark = pytest.mark.slow

# So that a second tap is as quick on a busy machine as a finger's.
STILL_CLOCK = """
Date.now = () => 1000;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
"""


def tap(page, name):
    button(page, name).scroll_into_view_if_needed()
    box = button(page, name).bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    with page.expect_event("load"):
        page.mouse.click(*place)
    return place


def test_the_second_half_of_a_double_tap_misses_the_next_page(page):
    page.add_init_script(STILL_CLOCK)
    page.goto("/me/")
    place = tap(page, "New token")
    page.evaluate(
        "document.addEventListener('click', (e) => (e.preventDefault(), (window.landed = true)))"
    )
    page.mouse.click(*place)
    assert not page.evaluate("window.landed")
    expect(button(page, "Revoke")).to_have_count(1)
    page.evaluate("Date.now = () => 2000")
    page.mouse.click(*place)
    assert page.evaluate("window.landed")


def test_back_does_not_offer_a_pasted_link_again(new_page):
    old, new = new_page(), new_page()
    old.goto("/me/")
    button(old, "Make a link").click()
    new.goto("/me/sign-in/")
    new.get_by_label("Link from another device").fill(
        old.get_by_label("Link", exact=True).input_value()
    )
    new.keyboard.press("Enter")
    button(new, "Use this device").click()
    expect(new).to_have_url("/games/")
    new.go_back()
    expect(new.get_by_text("Your games are already on this device.")).to_be_visible()
    expect(button(new, "Use this device")).to_have_count(0)


@pytest.mark.parametrize(
    ("browser_lacks", "said"),
    [
        (
            "Object.defineProperty(window, 'isSecureContext', {value: false})",
            "Notifications need HTTPS",
        ),
        ("delete window.PushManager; navigator.standalone = false", "to your Home Screen first"),
        ("delete window.PushManager", "cannot receive notifications"),
    ],
)
def test_it_says_why_notifications_cannot_be_had(new_page, browser_lacks, said):
    page = new_page(has_touch=True)
    page.add_init_script(browser_lacks)
    page.goto("/me/")
    expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_label("Notify me")).to_be_disabled()


def test_a_link_goes_to_the_share_sheet_marked_for_line(page):
    page.add_init_script("navigator.share = async (sent) => (window.sent = sent)")
    page.goto("/me/")
    button(page, "Make a link").click()
    button(page, "Send…").press("Enter")
    assert page.evaluate("sent.url").endswith("/?lang=en&openExternalBrowser=1")
