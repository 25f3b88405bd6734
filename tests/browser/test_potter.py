import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def test_a_live_price_then_an_order(page):
    page.goto("/potter/")
    for title in (1, 1, 2, 2, 3, 3, 4, 5):
        page.get_by_role("button", name=f"Add a copy of Book {title}").click()
    expect(page.locator("#total")).to_have_text("51.20")
    expect(page.locator("#quote").get_by_role("img")).to_have_count(2)
    expect(page.locator("#more-5")).to_have_text("+4.40")
    page.get_by_role("button", name="Place order").dblclick()
    expect(page.locator(".receipt #total")).to_have_text("51.20")
    page.get_by_role("link", name="New basket").click()
    expect(page.locator("#saved li")).to_have_count(1)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_huge_order_is_accessible_printable_and_cancelled(new_page, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/potter/?book2=1000000&book3=1000000&book4=1000000&book5=1000000")
    copies = page.get_by_label("Book 1", exact=True)
    copies.fill("1000001")
    expect(page.locator("#quote")).to_contain_text("Book 1: order 0 to 1,000,000")
    copies.fill("1000000")
    copies.press("Enter")
    expect(page.locator("#quote #total")).to_have_text("30,000,000.00")
    assert_accessible(page)
    page.get_by_role("button", name="Place order").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Cancel order").click()
    expect(page.locator(".receipt")).to_contain_text("Cancelled")
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
