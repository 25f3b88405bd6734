"""A slip costs nothing: passing in advance, a lost network, slow scripts and Back."""

import pytest
from playwright.sync_api import expect

from daifugo import engine
from tests.support.browser import first_held, until
from tests.support.table import (
    MY_TURN,
    against_a_bot,
    button,
    card,
    hand,
    play,
    post,
    select,
    stage,
)

pytestmark = pytest.mark.slow


def after_two_rivals(new_page, *hands, **options):
    """Aki's page, and a function that makes the next move of the two who come before Aki."""
    aki, rivals = new_page(), new_page()
    seats = [{"name": "Ben"}, {"name": "Chie"}, {}]
    game = stage(rivals, seats=seats, deals=[[each.split() for each in hands]], leader=0, **options)
    rivals.goto("/")
    aki.goto(f"/games/{game}/")
    aki.get_by_role("textbox").first.fill("Aki")
    aki.keyboard.press("Enter")
    expect(aki.locator("#status")).to_have_text("Ben to play…")

    def move(*cards):
        body = {"action": "play", "cards": cards} if cards else {"action": "pass"}
        post(rivals, f"/api/v1/daifugo/games/{game}/moves/", body)

    return aki, move


def test_a_pass_in_advance_is_taken_back_lapses_or_is_sent_after_a_delay(new_page):
    hands = ("S3 H3 D3 C3 SA", "S8 H8 D8 S5 H5 SK", "S9 H9 C9")
    aki, move = after_two_rivals(new_page, *hands)
    status, decline = aki.locator("#status"), aki.locator("#decline")
    aki.clock.install()
    aki.clock.pause_at(aki.evaluate("Date.now()") / 1000 + 1)

    def press_p(label):
        expect(decline).to_have_text(label)
        aki.clock.run_for(1100)  # Any sooner, it is taken for a second tap.
        aki.keyboard.press("p")

    move("S3", "H3")
    for label in ("Pass next turn", "Cancel pass", "Pass next turn"):
        press_p(label)
    expect(status).to_have_text("You will pass when your turn comes.")
    move("S8", "H8")  # The pile clears.
    expect(status).to_have_text("Chie to play…")
    move("S5")
    play(aki, "S9")
    press_p("Pass next turn")
    move()
    move("SK")
    expect(status).to_have_text("Passing in a moment…")
    aki.clock.run_for(990)
    expect(status).to_have_text("Passing in a moment…")
    aki.clock.run_for(2510)
    expect(aki.locator("#log li").last).to_have_text("Aki passed")


def test_a_pass_in_advance_lapses_when_a_counter_opens(new_page):
    four_stop = next(each for each in engine.CATALOGUE.values() if each.name == "4止め")
    rules = {"house_rules": [rule.to_json() for rule in four_stop.rules]}
    aki, move = after_two_rivals(new_page, "S3 SA", "S8 SK", "S4 H4 C9", rules=rules)
    move("S3")
    button(aki, "Pass next turn").dblclick()
    expect(button(aki, "Cancel pass")).to_be_visible()
    move("S8")
    expect(aki.locator("#status")).to_contain_text("counter it, or pass")


def test_a_move_made_offline_is_sent_once_if_it_is_still_that_turn(page):
    game = against_a_bot(page, "S8 H8 D8 S4 S5", "S6 CA", bot_delay_ms=10_000)
    status, log = page.locator("#status"), page.locator("#log li")

    def play_offline(code):
        page.context.set_offline(True)
        select(page, code)
        button(page, "Play").click()
        expect(status).to_contain_text("Your move will be sent")

    expect(page.locator(MY_TURN)).to_be_visible()
    play_offline("S8")
    page.context.set_offline(False)
    expect(log).to_have_count(1)

    page.route("**/move/", lambda route: route.fetch() and route.abort(), times=1)
    select(page, "H8")
    button(page, "Play").click()  # It arrives, and its reply is lost.
    expect(log).to_have_count(2)
    expect(status).to_have_text("Your lead: play anything.")

    play_offline("D8")
    post(page, f"/games/{game}/seats/0/away/")  # As from another device.
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_have_text("Your turn ended before your move arrived.")
    assert "D8" in hand(page)


def test_a_slow_answer_is_no_lost_connection_and_a_reload_keeps_the_move(page):
    against_a_bot(page, "S8 S4 S5", "S6 CA", bot_delay_ms=10_000)
    expect(page.locator(MY_TURN)).to_be_visible()
    page.route("**/move/", lambda route: None, times=1)  # It is never answered.
    select(page, "S8")
    button(page, "Play").click()
    expect(page.locator("#status")).to_have_text("Waiting for an answer to your move…")
    page.reload()
    expect(page.locator("#log li")).to_have_count(1)
    assert hand(page) == ["S4", "S5"]


def test_a_card_tapped_before_the_scripts_have_come_is_selected(new_page):
    page = new_page(early_taps=True)
    against_a_bot(page, "S4 S9", "S6 CA")
    held = []
    page.route("**/table/main.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    page.locator("[data-code=S9]").click()
    expect(card(page, "S9")).to_have_attribute("aria-pressed", "true")
    first_held(page, held).continue_()
    expect(page.locator("#confirm")).to_have_attribute("aria-disabled", "false")


def test_the_hand_stays_sorted_by_suit_until_that_is_turned_off(page):
    against_a_bot(page, "D3 H4 S5 C6 S8 H9 JK", "S6 CA")
    button(page, "Game menu").click()
    page.locator("#menu-settings summary").click()
    page.get_by_label("Sort my hand by suit").check()
    page.reload()
    play(page, "S8")
    assert hand(page) == ["S5", "H4", "H9", "C6", "D3", "JK"]
    button(page, "Game menu").click()
    page.locator("#menu-settings summary").click()
    page.get_by_label("Sort my hand by suit").uncheck()
    assert hand(page) == ["D3", "H4", "S5", "C6", "H9", "JK"]


def test_back_closes_a_sheet_and_a_closed_sheet_costs_no_back(page):
    against_a_bot(page, "S4 S9", "S6 CA")
    table = page.url
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        button(page, "Rules").press("Enter")
        until(page, "history.state?.sheet")
        close()
        expect(page.locator("#rules")).to_be_hidden()
        until(page, "!history.state?.sheet")
        assert page.url == table
    page.go_back()
    expect(page).to_have_url("/")


def test_a_sheet_that_opens_during_a_reload_does_not_leave_the_table(page):
    against_a_bot(page, "S4 S9", "S6 CA")
    table = page.url
    page.evaluate("history.replaceState({ sheet: true }, '')")  # What Chromium makes of that race.
    page.reload()
    until(page, "!history.state?.sheet")
    assert page.url == table
