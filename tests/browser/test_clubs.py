import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import button

pytestmark = pytest.mark.slow

SMALL = {"width": 320, "height": 640}


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def tap(page, *names):
    for name in names:
        page.locator("button.person", has_text=name).click()


def test_a_circle_plays_a_night_from_one_link(new_page):
    aki, ben = new_page(viewport=SMALL), new_page(color_scheme="dark")
    aki.goto("/clubs/")
    aki.get_by_label("The club’s name").fill("Friday")
    aki.get_by_label("Your nickname").fill("Aki")
    button(aki, "Start the club").click()
    ben.goto(aki.get_by_label("Link", exact=True).input_value())
    assert_accessible(ben)
    ben.get_by_label("Your nickname").fill("Ben")
    button(ben, "Join the club").click()
    expect(ben.get_by_text("No table is open now.")).to_be_visible()

    ben.context.set_offline(True)
    expect(ben.locator("#notice")).to_have_text("Connection lost. Reconnecting…")
    ben.context.set_offline(False)

    link(aki, "Real cards").click()
    tap(aki, "Aki")
    aki.get_by_label("Add someone with no device").fill("Chie")
    button(aki, "Add").click()
    expect(aki.locator("button.person")).to_have_count(3)
    expect(button(aki, "Save the round")).to_be_disabled()
    expect(aki.locator("button.person[aria-pressed=true] bdi")).to_have_text(["Aki"])
    tap(aki, "Chie", "Ben", "Aki", "Aki")
    assert_accessible(aki)
    button(aki, "Save the round").dblclick()
    expect(aki.get_by_text("Round 1 is saved.")).to_be_visible()
    # Ben's page follows by itself.
    expect(ben.locator(".figures tbody bdi")).to_have_text(["Chie", "Ben", "Aki"])

    link(aki, "Round 1").click()
    aki.get_by_text("Correct this round").click()
    aki.locator("button.person", has_text="Chie").dblclick()
    button(aki, "Save the correction").click()
    expect(link(ben, "Aki corrected round 1.")).to_be_visible()
    expect(ben.locator(".figures tbody bdi")).to_have_text(["Ben", "Aki", "Chie"])
    assert_accessible(ben)

    link(aki, "Standings").click()
    expect(aki.locator(".ratings polyline")).to_have_count(3)
    assert_accessible(aki)
    link(aki, "Ben").click()
    expect(aki.locator(".rivalry b")).to_have_text(["1 – 0", "1 – 0"])
    assert_accessible(aki)

    link(aki, "Tonight").click()
    link(aki, "Open a table").click()
    aki.get_by_role("group", name="Players").get_by_label("2").check()
    button(aki, "Open the table").click()
    button(ben, "Deal me in").click()
    for page in (aki, ben):
        expect(page.locator(".hand button").first).to_be_visible()


def test_a_name_is_put_in_by_a_double_tap_or_by_a_tap_just_beside_the_last(page):
    page.goto("/clubs/")
    page.get_by_label("The club’s name").fill("Friday")
    page.get_by_label("Your nickname").fill("Aki")
    button(page, "Start the club").click()
    link(page, "Real cards").click()
    names = page.locator("button.person")
    for count, name in enumerate(("Ben", "Chie"), 2):
        page.get_by_label("Add someone with no device").fill(name)
        page.keyboard.press("Enter")
        expect(names).to_have_count(count)
    names.last.dblclick()
    left = names.first.bounding_box()
    edge, middle = left["x"] + left["width"], left["y"] + left["height"] / 2
    page.mouse.click(edge - 2, middle)
    page.mouse.click(names.nth(1).bounding_box()["x"] + 2, middle)
    expect(names.locator(".rank")).to_have_text(["2", "3", "1"])


def test_a_member_shares_a_phone_and_then_asks_for_their_place(new_page):
    aki, emi = new_page(viewport=SMALL), new_page(viewport=SMALL)
    aki.goto("/clubs/")
    aki.get_by_label("The club’s name").fill("Friday")
    aki.get_by_label("Your nickname").fill("Aki")
    button(aki, "Start the club").click()
    club = aki.get_by_label("Link", exact=True).input_value()
    link(aki, "Members").click()
    aki.get_by_label("Add someone with no device").fill("Emi")
    button(aki, "Add").click()
    expect(aki.locator("bdi", has_text="Emi").first).to_be_visible()
    link(aki, "Tonight").click()
    link(aki, "Open a table").click()
    button(aki, "Open the table").click()
    aki.wait_for_timeout(500)  # The link is where that button was: any sooner is a double tap.
    link(aki, "Seat someone else on this device").click()
    assert_accessible(aki)
    button(aki, "Emi").dblclick()
    expect(aki.get_by_text("Emi: counts for Emi")).to_be_visible()

    emi.goto(club)
    emi.get_by_label("Your nickname").fill("Emi")
    button(emi, "Join the club").click()
    button(emi, "I am Emi").click()
    expect(emi.get_by_text("An owner must confirm that you are Emi.")).to_be_visible()
    aki.goto(club)
    assert_accessible(aki)
    button(aki, "Approve").click()
    expect(link(emi, "Open a table")).to_be_visible()
