"""A list that is cut says so, and pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, assert_accessible, until
from tests.support.table import button, stage

pytestmark = pytest.mark.slow

NUMBERS = "lines => lines.map(line => Number(line.dataset.number))"


def test_a_long_log_pages_back_to_its_first_move(new_page):
    page = new_page(viewport=DESKTOP)
    game = stage(page, seats=[{"bot": "easy"}] * 8, rounds=5, bot_delay_ms=0)
    is_over = "async url => (await (await fetch(url)).json()).status === 'finished'"
    until(page, is_over, f"/api/v1/daifugo/games/{game}/")
    page.reload()
    page.locator("#result[open]").press("Escape")
    lines, earlier = page.locator("#log [data-number]"), button(page, "Show earlier moves")
    expect(lines).to_have_count(400)
    first, *_, last = lines.evaluate_all(NUMBERS)
    page.context.set_offline(True)
    earlier.click()
    expect(page.locator("#notice")).to_be_visible()
    page.context.set_offline(False)
    earlier.click()
    expect(lines).to_have_count(min(last, 800))
    expect(page.locator(f"#log [data-number='{first}']")).to_be_in_viewport()
    if last > 800:
        earlier.click()
    expect(earlier).to_have_count(0)
    assert lines.evaluate_all(NUMBERS) == list(range(1, last + 1))


def test_an_old_rule_set_can_be_chosen_in_the_form(page):
    page.goto("/")
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    saved = [
        page.request.post(
            "/api/v1/daifugo/rule-sets/",
            data={"name": f"Set {number}", "rules": {"jokers": number % 3}},
            headers={"X-CSRFToken": token, "Referer": page.url},
        ).json()
        for number in range(15)
    ]
    page.goto(f"/judge/?cards=JK&preset={saved[1]['id']}")
    page.get_by_role("link", name="12 of 15 shown").dblclick()
    expect(page.get_by_role("radio", name="Set ")).to_have_count(15)
    expect(page.get_by_role("radio", name="Set 1", exact=True)).to_be_checked()
    page.get_by_role("radio", name="Set 0").press("Space")
    expect(page.locator("#verdict")).to_contain_text("These rules have no jokers.")
    assert_accessible(page)
