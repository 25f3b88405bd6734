"""What the table says of a selection, and the hint by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, first_held
from tests.support.table import button, card, play, select, stage

MINE = "H5 C5 C6 SK DK HA"


def against_a_bot(page, mine, theirs, **options):
    seats = [{"name": "Aki"}, {"bot": "normal"}]
    defaults = {"deals": [[mine.split(), theirs.split()]], "leader": 0, "bot_delay_ms": 0}
    stage(page, seats=seats, **defaults | options)
    return page.locator("#status")


def selected(page):
    return page.locator("#live [data-code][aria-pressed=true]")


def held_back(page, route):
    """The requests to a route, which wait until the test lets them go."""
    held = []
    page.route(f"**/{route}/?*", lambda request: held.append(request))
    return held


@pytest.mark.slow
def test_cards_that_make_no_play_stay_selected_and_are_explained(page):
    status = against_a_bot(page, MINE, "S9 D2 D3")
    select(page, "H5 C6")
    expect(status).to_contain_text("5♥ 6♣ is not a play")
    expect(selected(page)).to_have_count(2)
    button(page, "Pass").click(force=True)
    expect(status).to_contain_text("You lead, so you cannot pass")
    select(page, "H5")
    expect(status).to_have_text("Your lead: play anything.")


@pytest.mark.slow
def test_a_pair_on_a_single_is_explained(page):
    status = against_a_bot(page, MINE, "S9 D4", leader=1)
    expect(status).to_have_text("Your turn: beat the pile or pass.")
    select(page, "SK DK")
    expect(status).to_have_text("A single card is on the pile: play one card.")


@pytest.mark.slow
def test_a_selection_that_the_pile_overtook_is_too_weak(new_page):
    mine, friend = new_page(), new_page()
    deals = [[MINE.split(), ["S9", "D4"]]]
    game = stage(mine, seats=[{"name": "Aki"}, {}], deals=deals, leader=1)
    friend.goto(f"/games/{game}/")
    friend.get_by_role("textbox", name="name").fill("Ben")
    button(friend, "Take a seat").click()
    select(mine, "H5")
    play(friend, "S9")
    expect(mine.locator("#status")).to_have_text("Too weak: play higher than 9.")
    expect(card(mine, "H5")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_a_pick_that_overflows_or_is_empty_says_so(page):
    status = against_a_bot(page, "S10 D4 H4 C6", "H3 D3 C4", preset="party")
    play(page, "S10")
    select(page, "D4 C6")
    expect(status).to_have_text("Choose at most 1 card.")
    expect(selected(page)).to_have_count(2)
    page.keyboard.press("Escape")
    page.wait_for_timeout(400)  # Any sooner, it is taken for a double tap.
    button(page, "Discard").click(force=True)
    expect(status).to_have_text("Choose first, or press None.")


@pytest.mark.slow
@pytest.mark.parametrize("route", ["check", "hint"])
def test_a_late_answer_is_not_shown(page, route):
    status = against_a_bot(page, MINE, "S9 D2 D3")
    held = held_back(page, route)
    with page.expect_request(f"**/{route}/?*"):
        select(page, "H5 C6")
        if route == "hint":
            button(page, "Hint").click()
    select(page, "H5")
    expect(status).to_have_text("Your lead: play anything.")
    page.wait_for_timeout(100)
    with page.expect_response(f"**/{route}/?*") as late:
        first_held(page, held).continue_()
    late.value.finished()
    page.wait_for_timeout(200)
    assert status.text_content() == "Your lead: play anything."
    assert selected(page).get_attribute("data-code") == "C6"


@pytest.mark.slow
def test_a_double_tap_on_play_is_not_told_off(page):
    status = against_a_bot(page, "S8 H5 C6", "S9 D2 D3")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    held = held_back(page, "check")
    play(page, "S8")
    button(page, "Play").click(force=True)
    page.wait_for_timeout(200)
    assert (held, status.text_content()) == ([], "Your lead: play anything.")


@pytest.mark.slow
def test_enter_plays_the_hint_wherever_the_focus_was_and_however_soon(new_page):
    page = new_page(viewport=DESKTOP)
    against_a_bot(page, "S4 S9", "SK CA C5 D5 D7")
    button(page, "Rules").click()
    held = held_back(page, "hint")
    with page.expect_request("**/hint/?*"):
        for key in ("Escape", "h", "Enter"):
            page.keyboard.press(key)
    page.wait_for_timeout(100)
    first_held(page, held).continue_()
    expect(page.locator(".hand button")).to_have_count(1)
    expect(page.locator("#rules")).to_be_hidden()


@pytest.mark.slow
def test_enter_follows_a_hint_to_pass(page):
    status = against_a_bot(page, "S4 H4", "SK C9 DJ", leader=1)
    expect(status).to_have_text("Nothing to play: pass.")
    page.keyboard.press("h")
    expect(status).to_have_text("Pass: nothing in your hand can go on the pile.")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Aki passed")


@pytest.mark.slow
def test_a_second_foul_is_not_promised_last_place(page):
    seats = [{"name": "Aki"}, {"bot": "easy"}, {"bot": "easy"}]
    deals = [[["JK"], ["S2"], ["D4", "D5"]]]
    stage(page, seats=seats, deals=deals, leader=1, bot_delay_ms=0)
    expect(button(page, "Pass")).to_have_attribute("aria-disabled", "false")
    select(page, "JK")
    button(page, "Play").click()
    expect(page.locator("#foul")).to_contain_text("puts you below everyone still in")


@pytest.mark.slow
def test_a_reason_that_the_network_lost_comes_when_it_is_back(page):
    status = against_a_bot(page, MINE, "S9 D2 D3")
    expect(status).to_have_text("Your lead: play anything.")
    page.context.set_offline(True)
    select(page, "H5 C6")
    expect(status).to_contain_text("Check the connection")
    page.context.set_offline(False)
    expect(status).to_contain_text("is not a play")
