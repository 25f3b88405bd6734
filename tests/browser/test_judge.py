import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def test_an_argument_is_settled_by_tapping_and_shared_by_its_address(page):
    page.goto("/judge/")
    verdict = page.locator("#verdict")
    page.get_by_label("On the pile", exact=True).fill("jk")
    page.get_by_label("Tap the play").check()
    for card in ("4 of hearts", "3 of spades", "4 of hearts"):
        page.get_by_role("button", name=card).click()
    expect(page.get_by_label("The play", exact=True)).to_have_value("3♠")
    expect(verdict).to_contain_text("That does not beat a joker.")
    page.get_by_role("radio", name="Party").check()
    expect(verdict).to_contain_text("Spade 3")
    expect(page).to_have_url(re.compile("preset=party$"))
    page.reload()
    expect(verdict).to_contain_text("Spade 3")
    expect(page.locator(".deck [aria-pressed=true]")).to_have_count(2)
    assert_accessible(page)
