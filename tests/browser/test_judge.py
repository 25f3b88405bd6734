import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible


@pytest.mark.slow
def test_an_argument_is_settled_by_tapping_and_shared_by_its_address(page):
    page.goto("/judge/")
    verdict = page.locator("#verdict")
    page.get_by_label("On the pile", exact=True).fill("jk")
    page.get_by_label("Tap the play").check()
    for card in ("4 of hearts", "3 of spades", "4 of hearts"):
        page.get_by_role("button", name=card).click()
    expect(page.get_by_label("The play", exact=True)).to_have_value("3♠")
    expect(verdict).to_contain_text("That does not beat a joker.")
    page.get_by_role("radio", name="Party", exact=True).check()
    expect(verdict).to_contain_text("Spade 3")
    expect(page).to_have_url(re.compile("preset=party$"))
    page.reload()
    expect(verdict).to_contain_text("Spade 3")
    expect(page.locator(".deck [aria-pressed=true]")).to_have_count(2)
    assert_accessible(page)


@pytest.mark.slow
def test_the_pile_sets_the_state_and_the_deck_stays_under_the_finger(page):
    page.goto("/judge/?cards=S4+H4+D4+C4&pile=S6+H6+D6")
    undone, six = page.get_by_label("The pile undid"), page.get_by_role("button", name="6 of clubs")
    expect(undone).to_be_hidden()
    page.get_by_label("Tap the pile").check()
    before = six.bounding_box()["y"]
    six.click()
    expect(page.locator("#verdict")).to_contain_text("The pile made a revolution")
    assert six.bounding_box()["y"] == pytest.approx(before, abs=1)
    undone.check()
    expect(page.locator("#verdict")).to_contain_text("Not legal")
    assert_accessible(page)


@pytest.mark.slow
def test_a_verdict_is_withdrawn_offline_and_given_when_the_network_is_back(page):
    page.goto("/judge/?cards=SK&pile=H5")
    page.evaluate("() => { console.error = () => {}; }")  # htmx logs each failed request.
    page.context.set_offline(True)
    page.get_by_label("The play", exact=True).fill("S4")
    expect(page.locator("#verdict")).to_contain_text("No verdict")
    page.context.set_offline(False)
    expect(page.locator("#verdict")).to_contain_text("Not legal")


@pytest.mark.slow
@pytest.mark.parametrize("link", ["Skip to content", "House rules"])
def test_back_keeps_the_question_and_its_rules(page, link):
    page.goto("/judge/?cards=S5")
    page.get_by_role("radio", name="Party", exact=True).check()
    page.locator("summary", has_text="Browse all rules").click()
    page.get_by_text("Card powers").click()
    page.get_by_label("5-skip").uncheck()
    expect(page).to_have_url(re.compile("preset=party&five_skip=false$"))
    page.get_by_role("link", name=link).press("Enter")
    page.wait_for_url(re.compile("(#content|/rules/)$"))
    with page.expect_event("load"):
        page.evaluate("history.back()")
    page.get_by_label("On the pile", exact=True).fill("H4")
    expect(page).to_have_url(re.compile("pile=H4&cards=S5&preset=party&five_skip=false$"))
    expect(page.locator("#verdict")).to_contain_text("No special effect.")


@pytest.mark.slow
def test_the_deck_knows_a_card_however_it_was_typed(page):
    page.goto("/judge/")
    play, ace = (
        page.get_by_label("The play", exact=True),
        page.get_by_role("button", name="ace of spades"),
    )
    play.fill("ace of spades, ace of hearts")
    expect(ace).to_have_attribute("aria-pressed", "true")
    ace.click()
    expect(play).to_have_value("A♥")


@pytest.mark.slow
def test_a_partial_lock_asks_for_its_suits(page):
    page.goto("/judge/?partial_lock=on&pile=H9+D9&cards=HK+CK")
    suits = page.get_by_role("group", name="Locked suits")
    expect(suits).to_be_hidden()
    page.locator(".in-force").get_by_label("Suit lock").check()
    expect(page.locator("#verdict")).to_contain_text("depends on which suits")
    suits.get_by_label("♥").check()
    expect(page.get_by_role("heading", name="✓ Legal")).to_be_visible()
    page.reload()
    expect(suits.get_by_label("♥")).to_be_checked()
    expect(page.get_by_role("heading", name="✓ Legal")).to_be_visible()
    assert_accessible(page)


@pytest.mark.slow
def test_a_verdict_is_withdrawn_as_soon_as_the_question_changes(page):
    page.goto("/judge/?cards=SK&pile=H5")
    play, held = page.get_by_label("The play", exact=True), []
    page.route("**/judge/?*", lambda route: held.append(route))
    with page.expect_request("**/judge/?*"):
        play.fill("SA")
    expect(page.get_by_role("heading", name="✓ Legal")).to_be_hidden(timeout=1)
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden(timeout=1)
    with page.expect_event("requestfailed"):  # Its answer would be stale too.
        play.fill("S4")
    while len(held) < 2:
        page.wait_for_timeout(50)
    for route in held:
        route.continue_()
    expect(page.get_by_role("heading", name="Not legal")).to_be_visible()


@pytest.mark.slow
def test_the_builder_withdraws_a_sentence_that_it_cannot_renew(page):
    page.goto("/judge/")
    page.get_by_role("button", name="Make your own rule").click()
    powers = page.locator(".rule-builder .powers")
    powers.get_by_label("Clear the pile").check()
    sentence = page.locator(".rule-builder .sentence")
    expect(sentence).to_contain_text("clear")
    page.context.set_offline(True)
    powers.get_by_label("Clear the pile").uncheck()
    powers.get_by_label("Reverse the direction").check()
    expect(sentence).to_be_hidden()
    page.context.set_offline(False)
    expect(sentence).to_contain_text("reverse")
    expect(sentence).to_be_visible()
