"""The site notice at an open table, and REST from a page of another origin."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import MY_TURN, stage

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 553}
CALLS = """async (api) => {
  const { token } = await (await fetch(`${api}guests/`, { method: "POST" })).json();
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const body = JSON.stringify({ seats: [{ name: "Aki" }, {}] });
  const games = `${api}daifugo/games/`;
  const { id } = await (await fetch(games, { method: "POST", headers, body })).json();
  headers["Last-Event-ID"] = "0";
  const stream = await fetch(`${games}${id}/events/`, { headers });
  const event = new TextDecoder().decode((await stream.body.getReader().read()).value);
  const byCookie = await fetch(games, { credentials: "include" }).catch(() => "barred");
  return [event.includes(id), byCookie];
}"""


def test_a_new_notice_reaches_an_open_table_and_leaves_the_hand_clear(new_page):
    page, said = new_page(viewport=SMALL_PHONE), {"html": "休" * 200}
    page.clock.install()
    page.route("**/notice/", lambda route: route.fulfill(json=said))
    stage(page, seats=[{"name": "Aki"}, {"bot": "easy"}], leader=0)
    expect(page.locator(MY_TURN)).to_be_visible()
    notice, own_side = page.locator("#site-notice"), page.locator(".own-side").bounding_box()
    expect(notice).to_be_hidden()
    page.clock.fast_forward("01:00")
    expect(notice).to_be_visible()
    assert notice.bounding_box()["height"] < page.locator(".pile").bounding_box()["y"]
    assert page.locator(".own-side").bounding_box() == own_side
    assert_accessible(page)

    notice.get_by_role("button").click()
    with page.expect_response("**/notice/"):
        page.clock.fast_forward("01:00")
    expect(notice).to_be_hidden()
    said["html"] = "Another"
    page.clock.fast_forward("01:00")
    expect(notice).to_be_visible()


def test_another_origin_plays_by_token_and_reads_nothing_by_cookie(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url.replace("127.0.0.1", "localhost") + "/health/")
        assert page.evaluate(CALLS, f"{server.url}/api/v1/") == [True, "barred"]
