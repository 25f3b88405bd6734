import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import button, card, hand, play, stage


def sit_down(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")


def insist(page):
    """Until the server has noticed that the other browser is gone."""
    until = time.monotonic() + 40
    while "/claims/" in page.url and time.monotonic() < until:
        page.wait_for_timeout(1000)  # First, or it could be taken for a double tap.
        with page.expect_navigation():
            button(page, "Yes, that is me").click()


@pytest.mark.slow
def test_a_seat_is_handed_back_and_taken_back_and_the_hosts_role_passed_on(new_page):
    aki, oto, spare = new_page(), new_page(), new_page()
    deals = [[["S4"], ["H5", "H6"]], [["S9", "SK"], ["H7", "D4"]]]
    options = {"rounds": 3, "deals": deals, "leader": 0, "rules": {"exchange": "none"}}
    stage(aki, seats=[{"name": "Aki"}, {}], **options)
    link = aki.url
    sit_down(oto, link, "Oto")
    expect(card(oto, "H5")).to_be_visible()

    sit_down(spare, f"{link}queue/", "oto")
    expect(spare.get_by_role("heading", name="Is that you?")).to_be_visible()
    button(spare, "Yes, that is me").click()
    expect(spare.get_by_text("Oto still has this table open")).to_be_visible()
    assert_accessible(spare)
    oto.goto("about:blank")
    insist(spare)
    expect(spare.get_by_text("The host must approve")).to_be_visible()

    question = aki.get_by_role("alert").filter(has_text="says that they are Oto")
    box = question.bounding_box()
    assert box["y"] + box["height"] <= aki.locator(".own-side").bounding_box()["y"]
    assert_accessible(aki)
    button(question, "Give the seat").click()
    expect(spare.get_by_text("A bot finishes this round")).to_be_visible()
    assert hand(spare) == []
    play(aki, "S4")
    expect(card(spare, "H7")).to_be_attached()

    oto.goto(link)
    button(oto.get_by_role("dialog"), "Next round").click()
    button(oto, "Take it back").click()
    expect(oto.get_by_text("A bot finishes this round")).to_be_visible()
    expect(spare.locator("#notes")).to_contain_text("Oto has taken the seat back")
    assert hand(oto) == hand(spare) == []

    button(oto, "Game menu").click()
    button(oto, "Ask to be the host").click()
    button(aki.get_by_role("dialog"), "Hand it over").click()  # Her result is still open.
    expect(aki.locator(".question")).to_have_count(0)
    oto.reload()
    button(oto, "Game menu").click()
    expect(button(oto, "Stop playing")).to_be_visible()
