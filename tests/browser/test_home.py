from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from daifugo import engine
from daifugo.learning import puzzles
from tests.support.browser import assert_accessible

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("locale", ["en", "ja", "zh-CN"])
def test_the_top_bar_is_one_row_and_play_now_is_in_view_on_the_smallest_phone(new_page, locale):
    page = new_page(viewport={"width": 320, "height": 553}, locale=locale)
    page.goto("/")
    boxes = [link.bounding_box() for link in page.locator(".site-header nav a").all()]
    assert (len(boxes), len({box["y"] for box in boxes})) == (4, 1)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator(".play-now button")).to_be_in_viewport(ratio=1)


def test_a_first_visit_gets_the_puzzle_of_the_visitors_own_date(new_page):
    now = datetime.now(UTC)
    # At any hour, one of these two has another date than UTC.
    zone, hours = ("Etc/GMT-14", 14) if now.hour >= 11 else ("Etc/GMT+12", -12)
    page = new_page(timezone_id=zone)
    page.goto("/puzzle/")
    number = puzzles.todays(now + timedelta(hours=hours)).number
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Puzzle {number}")


def test_four_presets_come_first_and_more_is_open_when_one_of_its_own_is_chosen(page):
    presets = page.locator(".starters").get_by_role("radio")
    page.goto("/games/new/")
    expect(presets).to_have_count(4)
    page.locator(".more summary").click()
    page.get_by_role("radio", name="President-style").check()
    page.reload()
    expect(presets).to_have_count(len(engine.PRESETS))
    assert_accessible(page)
