"""Under `reseat`, people are seen to move to their new places."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import until
from tests.support.table import post, stage

pytestmark = pytest.mark.slow

NAMES = ["Aki", "Ben", "Chie", "Dai"]
HANDS = [["S4"], ["H3"], ["D6", "D3"], ["C7"]]
WALKS = "[...document.querySelectorAll('.seat')].flatMap((seat) => seat.getAnimations())"


def left_to_right(page):
    seats = page.locator(".seats .seat-name").all()
    return [seat.inner_text() for seat in sorted(seats, key=lambda s: s.bounding_box()["x"])]


@pytest.mark.parametrize(
    ("motion", "change"),
    [("no-preference", {"coup": True}), ("reduce", None)],
)
def test_people_change_seats_once_the_result_is_put_away(new_page, motion, change):
    host, page = new_page(), new_page(reduced_motion=motion)
    seats = [{"name": name} for name in NAMES]
    rules = {"reseat": True, "forbidden_finish": []}
    game = stage(host, seats=seats, deals=[HANDS], leader=0, rounds=3, rules=rules)
    page.goto(host.url)
    host.goto("/rules/")
    until(page, "() => sessionStorage.length > 0")
    api = f"/api/v1/daifugo/games/{game}/"
    if change:
        post(host, api, {"rules": change}, method="PATCH")
    for card in ("S4", None, "D6", "C7", None, None, "H3", None, "D3"):
        if host.request.get(api).json()["results"]:
            break
        move = {"action": "play", "cards": [card]} if card else {"action": "pass"}
        post(host, f"{api}moves/", move)
    order = [NAMES[each["seat"]] for each in host.request.get(api).json()["results"][0]]
    assert order != NAMES
    expect(page.locator(".seats .seat-name")).to_have_text(order)
    expect(page.locator("#result")).to_be_visible()
    assert left_to_right(page) == (order if motion == "reduce" else NAMES)
    page.keyboard.press("Escape")
    expect(page.locator("#moment")).to_contain_text("Change seats")
    until(page, f"() => {WALKS}.length === 0")
    assert left_to_right(page) == order
    expect(page.locator(".seat.to-act")).to_have_count(1)
