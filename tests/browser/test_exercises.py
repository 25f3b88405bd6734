import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, until

pytestmark = pytest.mark.slow


def test_the_mob_timer_outlasts_a_new_page_and_names_the_next_driver(page):
    page.clock.install()
    page.goto("/exercises/bowling/")
    page.get_by_label("Names, one to a line").fill("Aki\nBen、<b>Chie</b>\n")
    page.get_by_label("Minutes a turn").select_option("2")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#next-driver")).to_have_text("Ben")
    page.clock.fast_forward("01:00")
    page.goto("/exercises/")
    expect(page.locator("#time-left")).to_contain_text("0:")
    page.clock.fast_forward("01:00")
    expect(page.get_by_text("Time to change the driver.")).to_be_visible()
    expect(page.locator("#driver")).to_have_text("Ben")
    expect(page.locator("#next-driver")).to_have_text("<b>Chie</b>")
    expect(page.locator("#time-left")).to_have_text("2:00")


@pytest.mark.parametrize("path", ["/exercises/", "/exercises/daifugo/"])
def test_the_pages_fit_a_small_phone(new_page, path):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(path)
    assert_accessible(page)


NOTE_TONES = """window.tones = [];
    OscillatorNode.prototype.start = function () { tones.push(this.context.state); };
    OscillatorNode.prototype.stop = () => {};"""


def start_timer(page, names):
    page.goto("/exercises/bowling/")
    page.get_by_label("Names, one to a line").fill(names)
    page.get_by_role("button", name="Start").click()


@pytest.mark.parametrize("afresh", [False, True], ids=["by links", "after a reload"])
def test_the_timer_is_heard_and_seen_on_another_exercise(page, afresh):
    page.add_init_script(NOTE_TONES)
    page.clock.install()
    start_timer(page, "Aki\nBen")
    page.evaluate("window.isFirstDocument = true")
    page.get_by_role("link", name="← Exercises").click()
    page.locator("[href='/exercises/potter/']").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Potter")
    until(page, "scrollY === 0")  # A reload would keep the last page's scroll.
    if afresh:
        page.reload()
        page.get_by_role("button", name="Turn the sound on").click()
    page.wait_for_timeout(1000)  # For the sound device to open.
    page.clock.fast_forward("05:00")
    assert page.evaluate("tones") == ["running"]
    assert page.evaluate("!window.isFirstDocument") == afresh
    expect(page.locator("#rotation-bar")).to_be_in_viewport(ratio=1)
    expect(page.locator("#bar-driver")).to_have_text("Ben")
    assert page.title().startswith("● Ben · Potter")
    assert_accessible(page)


def test_editing_the_names_keeps_the_driver(page):
    start_timer(page, "Aki\nBen\nChie")
    page.get_by_role("button", name="Change now").press("Enter")
    page.get_by_role("button", name="Start").press("Enter")
    names, seats = page.get_by_label("Names, one to a line"), page.locator("#rotation-names dd")
    for typed, driver_and_next in [
        ("Dan\nAki\nBen\nChie", ["Ben", "Chie"]),
        ("Chie\nDan\nBen", ["Ben", "Chie"]),
        ("Chie\nDan\nEmi\nFay", ["Ben", "Chie"]),
        ("Dan\nEmi\nFay", ["Ben", "Dan"]),
        ("Gil\nFay\nDan\nEmi", ["Ben", "Dan"]),
    ]:
        names.fill("")
        names.press_sequentially(typed)
        names.blur()
        expect(seats).to_have_text(driver_and_next)
    page.get_by_role("button", name="Change now").click()
    expect(seats).to_have_text(["Dan", "Emi"])


def test_a_new_name_in_the_drivers_line_does_not_take_their_turn(page):
    start_timer(page, "Aki\nBen\nCy")
    names, seats = page.get_by_label("Names, one to a line"), page.locator("#rotation-names dd")
    for typed in ("Dee\nAkiko\nBen\nCy", "Cy\nBen\nAkiko\nDee"):
        names.fill(typed)
        names.blur()
        expect(seats).to_have_text(["Aki", "Ben"])


def test_the_finished_tool_leaves_the_timer_running(page):
    start_timer(page, "Aki\nBen")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Try the finished tool").click()
    opened.value.wait_for_url(lambda url: url.endswith("/bowling/"))
    expect(page.locator("#pause-timer")).to_be_visible()
