import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import button


def read_aloud(page):
    button(page, "Show a code to read aloud").click()
    return page.locator("#code .digits").inner_text()


@pytest.mark.slow
def test_a_code_read_aloud_brings_a_friend_to_the_table(new_page):
    host, friend = new_page(), new_page()
    host.goto("/friends/")
    host.get_by_label("Your name").fill("Aki")
    button(host, "Open the table").click()
    digits = read_aloud(host)
    assert_accessible(host)
    host.keyboard.press("Escape")
    with host.expect_event("load"):
        button(host, "Start now with bots").click()
    button(host, "Game menu").click()
    button(host, "Players and invitations").click()
    assert read_aloud(host) == digits

    friend.goto("/join/")
    friend.get_by_label("The table’s code").fill(digits)
    button(friend, "Go to the table").click()
    expect(friend).to_have_url(host.url)
