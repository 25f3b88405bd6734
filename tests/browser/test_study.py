import sys

import pytest
from playwright.sync_api import expect

from tests.support import short_rounds
from tests.support.browser import assert_accessible, until
from tests.support.server import Server
from tests.support.table import button, card, hand, play, press, select

HAS_AN_EXERCISE = (
    "fetch('/practice/').then(r => r.text()).then(t => t.includes('Start practising'))"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = (sys.executable, short_rounds.__file__)
    with Server(tmp_path_factory.mktemp("server"), command=command) as running:
        yield running


def link(page, name):
    return page.get_by_role("link", name=name)


@pytest.mark.slow
def test_a_first_ranked_game_leads_through_its_review_and_a_branch_to_an_exercise(page):
    page.goto("/ladder/")
    button(page, "Play a ranked game").click()
    for _ in range(3):
        play(page, "S2")
        play(page, "S9")
        page.locator("#result").get_by_role("button", name="Next round").click()
    play(page, "S9")
    expect(page.locator("#status[data-tone=turn]")).to_be_visible()
    select(page, "S2")
    button(page, "Play").click()
    press(page, "Play anyway")

    # Nobody has asked for a review, so it has the lowest priority: below the other tests too.
    until(page, HAS_AN_EXERCISE, seconds=240)
    link(page, "Replay and review").click()
    page.locator("#findings > .key > a").click()
    expect(page.locator("#advice .candidates tbody tr")).to_contain_text(["2", "Played"])
    page.get_by_label("Which hands to show").select_option("0")
    expect(page.locator("#stage .back")).to_have_count(3)
    assert_accessible(page)

    page.get_by_label("Previous move").click()
    button(page, "Play from here").click()
    play(page, "S9")
    button(page, "Undo").click()
    expect(card(page, "S9")).to_be_visible()
    assert hand(page) == ["S9", "S2"]
    play(page, "S2")
    play(page, "S9")
    expect(page.locator("#result")).to_contain_text("Place 1 of 4")
    expect(page.locator("#result")).to_contain_text("In the real round: place 4")
    page.locator("#result").get_by_role("link", name="Review").press("Enter")

    link(page, "Practise your mistakes").click()
    play(page, "S2")
    expect(page.locator("#status")).to_have_text("Right! This exercise is done.")
    assert_accessible(page)
    link(page, "Finish").press("Enter")  # It is where Play was, so a click could be a double tap.
    expect(page.locator(".tally dd")).to_have_text(["0", "0", "1"])


@pytest.mark.slow
def test_a_promotion_shows_at_the_table_with_no_reload(page):
    page.goto("/ladder/")
    button(page, "Play a ranked game").click()
    for number in range(4):
        if number:
            page.locator("#result").get_by_role("button", name="Next round").click()
        expect(page.locator(".guest-badge")).to_have_text("10級")
        play(page, "S2")
        play(page, "S9")
    expect(page.locator(".guest-badge")).to_have_text("9級")
