import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_picking_typing_and_sharing_a_showdown(page, new_page):
    page.goto("/poker/")
    page.get_by_role("button", name="Pick cards").first.click()
    press(page, "Pick afresh")
    for card in ("S9", "H9"):
        page.locator(f"#picker [value={card}]").click()
    page.get_by_role("button", name="Use these cards (2)").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be compared")
    page.get_by_label("Cards", exact=True).last.fill("8s 8h")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Black wins. - with pair: 9")).to_be_visible()
    press(page, "Save and share")
    press(page, "Share")
    friend = new_page()
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    expect(friend.locator(".deciding")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_dealing_and_judging_a_file_accessibly(new_page, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/poker/")
    page.get_by_label("Hands to deal").select_option("10")
    press(page, "Deal")
    expect(page.locator(".faces .card")).to_have_count(50)
    assert_accessible(page)
    page.get_by_role("button", name="Pick cards").first.click()
    assert_accessible(page)
    press(page, "Close")
    press(page, "Save and share")
    expect(page.get_by_role("link", name="Edit a copy")).to_be_visible()
    assert_accessible(page)

    page.goto("/poker/lines/")
    file = {"name": "hands.txt", "mimeType": "text/plain", "buffer": b"AS ZZ\r\n6C 7D AH JD"}
    page.get_by_label("Or choose a text file").set_input_files(file)
    press(page, "Judge")
    expect(page.locator("#verdicts")).to_contain_text("Line 1: Hand 1: “ZZ” is not a card")
    expect(page.locator("#verdicts")).to_contain_text("Black wins. - with straight")
    assert_accessible(page)
