"""Double taps, Back, a lost network and slow hands, as they happen round a table."""

import pytest
from playwright.sync_api import expect

from daifugo.live.ticker import POLL_SECONDS
from tests.support.clock import ClockedServer
from tests.support.table import button, card, play, stage

pytestmark = pytest.mark.slow

SHARERS = [{"name": "Aki"}, {"name": "Ben"}]
DEAL = [["S4", "S9"], ["H5", "H6"]]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClockedServer(tmp_path_factory.mktemp("clocked")) as running:
        yield running


def let_pass(seconds, server, page):
    """On both sides, and then long enough for the server to do whatever has come due."""
    server.skip(seconds)
    page.clock.run_for(seconds * 1000)
    page.wait_for_timeout((POLL_SECONDS + 1) * 1000)


def lag(page, milliseconds=200):
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.emulateNetworkConditions", conditions | {"latency": milliseconds})


def centre(target):
    expect(target).to_be_enabled()
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, first, second=None):
    page.mouse.click(*first)
    page.wait_for_timeout(120)
    page.mouse.click(*second or first)


def sit(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def view(page):
    return page.request.get(page.url.replace("/games/", "/api/v1/daifugo/games/")).json()


@pytest.mark.parametrize(("rounds", "label"), [(2, "Next round"), (1, "Play again")])
def test_a_tap_meant_for_the_result_never_lifts_the_cover(page, rounds, label):
    stage(page, seats=SHARERS, deals=[[["S4"], ["H5"]]], leader=0, rounds=rounds)
    show = centre(button(page, "Show my cards"))
    button(page, "Show my cards").click()
    play(page, "S4")
    lag(page)
    double_tap(page, centre(button(page, label)), show)
    expect(button(page, "Show my cards")).to_be_enabled()
    expect(page.locator(".hand")).to_be_hidden()


@pytest.mark.parametrize("latency", [0, 200])
def test_a_double_tap_in_the_room_does_one_thing(page, latency):
    stage(page, seats=[{"name": "Aki"}, {}, {}, {}, {}])
    lag(page, latency)
    double_tap(page, centre(button(page, "Add a bot").first))
    expect(button(page, "Add a bot")).to_have_count(3)
    page.get_by_text("Seat someone else").click()
    page.get_by_label("Their name").fill("Ben")
    double_tap(page, centre(button(page, "Take a seat")))
    expect(button(page, "Add a bot")).to_have_count(2)
    double_tap(page, centre(button(page, "Start now with bots")))
    expect(page.locator(".seats")).to_be_attached()
    expect(page.locator("#notice")).to_be_hidden()
    assert [seat["bot"] for seat in view(page)["seats"]].count(None) == 2


def test_a_token_is_made_once_and_neither_reload_nor_back_makes_another(page):
    page.goto("/")
    page.goto("/me/")
    lag(page)
    double_tap(page, centre(button(page, "New token")))
    expect(page.locator("#new-token")).to_be_in_viewport()
    page.reload()
    expect(button(page, "Revoke")).to_have_count(1)
    button(page, "Revoke").click()
    expect(page.get_by_text("The token no longer works.")).to_be_visible()
    page.go_back()
    expect(button(page, "Play now")).to_be_visible()


def test_play_again_while_offline_says_so_and_works_afterwards(page):
    stage(page, seats=[{"name": "Aki"}, {"bot": "easy"}], deals=[[["S4"], ["H5"]]], leader=0)
    play(page, "S4")
    expect(button(page, "Play again")).to_be_enabled()
    page.context.set_offline(True)
    button(page, "Play again").click()
    expect(page.locator("#result #notice")).to_contain_text("Check the connection")
    page.context.set_offline(False)
    page.wait_for_timeout(500)
    button(page, "Play again").click()
    expect(page.locator(".hand .card").nth(20)).to_be_visible()


def test_the_clock_waits_behind_a_cover_and_a_timeout_is_told(server, page):
    page.clock.install()
    with page.expect_response("**/hold/"):
        stage(page, seats=SHARERS, deals=[DEAL], leader=0, turn_seconds=10)
    let_pass(11, server, page)
    assert view(page)["recent"] == []
    button(page, "Show my cards").click()
    expect(page.locator(".clock")).to_contain_text("0:0")
    server.skip(10)
    expect(page.locator("#cover-name")).to_have_text("Ben")
    expect(page.locator("#cover-notes")).to_contain_text("Aki 4 Out of time")


def test_the_clock_waits_behind_a_result(server, new_page):
    aki, ben = new_page(), new_page()
    aki.clock.install()
    deals = [[["S4"], ["H5"]]]
    stage(aki, seats=[{"name": "Aki"}, {}], deals=deals, leader=0, rounds=2, turn_seconds=10)
    sit(ben, aki.url, "Ben")
    with aki.expect_response("**/hold/"):
        play(aki, "S4")
    let_pass(15, server, aki)
    assert view(aki)["phase"] == "exchange"
    expect(aki.locator("#result")).to_contain_text("Your turn")
    aki.get_by_role("button", name="Next round").click()
    expect(ben.locator(".clock")).to_contain_text("0:0")


def test_a_sharer_leaves_from_the_cover_and_no_hand_is_shown(page):
    stage(page, seats=[*SHARERS, {"bot": "easy"}], deals=[[*DEAL, ["D3"]]], leader=0)
    page.locator("#cover").get_by_role("button", name="Game menu").click()
    page.once("dialog", lambda question: question.accept())
    page.locator("#menu-leaving summary").click()
    button(page, "Leave the game: Aki").click()
    expect(page.locator("#cover-name")).to_have_text("Ben")
    expect(card(page, "H5")).to_be_hidden()
    assert [seat["yours"] for seat in view(page)["seats"]] == [False, True, False]


def test_the_way_round_an_absent_player_comes_into_view_after_a_minute(new_page):
    host, friend = new_page(), new_page()
    stage(host, seats=[{"name": "Aki"}, {}, {}], leader=0)
    friend.clock.install()
    sit(friend, host.url, "Ben")
    expect(friend.get_by_text("any player can start it")).to_be_visible()
    expect(button(friend, "Start now with bots")).to_be_hidden()
    friend.clock.fast_forward(61_000)
    expect(button(friend, "Start now with bots")).to_be_visible()
    button(host, "Start now with bots").click()
    expect(friend.locator("#status")).to_have_text("Aki to play…")
    expect(button(friend, "Let a bot play for Aki")).to_be_hidden()
    friend.clock.fast_forward(61_000)
    expect(button(friend, "Let a bot play for Aki")).to_be_visible()
