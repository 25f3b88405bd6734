import pytest
from playwright.sync_api import expect

from daifugo import engine
from daifugo.pages.rules.forms.questions import QUESTIONS
from tests.browser.test_new_game import SMALL_PHONE, dealt_rules, find, press
from tests.support.browser import assert_accessible

pytestmark = pytest.mark.slow


def expect_question(page, index):
    expect(page.get_by_role("heading", name=str(QUESTIONS[index].text))).to_be_visible()


def test_the_answers_fill_in_the_form_and_nothing_else_is_lost(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/")
    page.goto("/games/new/?preset=tycoon&house_rules=omen")
    page.get_by_label("Your name").fill("Aki")
    page.get_by_role("button", name="Ask me").click()
    dialog = page.get_by_role("dialog")
    assert_accessible(page)
    dialog.get_by_role("button", name="Yes").dblclick()
    expect_question(page, 1)
    press(page, "Not sure", dialog)
    page.reload()
    expect_question(page, 2)
    page.go_back()
    expect_question(page, 1)
    for answer in ("Yes", "No", *["Not sure"] * 6, "No"):
        dialog.get_by_role("button", name=answer, exact=True).press("Enter")
    expect(page.get_by_text("Your answers are filled in")).to_be_in_viewport(ratio=1)

    page.go_back()
    page.wait_for_url("/")
    page.go_forward()
    expect(page.get_by_label("Your name")).to_have_value("Aki")
    changes = {"stairs": True, "revolution": False, "miyako_ochi": False}
    omen = [rule.to_json() for rule in engine.CATALOGUE["omen"].rules]
    assert dealt_rules(page) == engine.rules_for("tycoon", changes | {"house_rules": omen})


def test_a_target_lifts_the_rounds_and_outlasts_a_change_of_preset(page):
    page.goto("/games/new/")
    target, warning = page.get_by_label("Points to win"), page.get_by_text("Play will also end")
    press(page, "Set a target", find(page, "first to"))
    page.keyboard.type("30")
    expect(page.get_by_label("Until we stop")).to_be_checked()
    target.clear()
    expect(page.locator("[name=round_count]:checked")).to_have_value("3")
    target.fill("25")
    page.get_by_role("radio", name="Party", exact=True).check()
    expect(warning).to_be_hidden()
    page.get_by_role("radio", name="10", exact=True).check()
    expect(warning).to_be_visible()
    expect(find(page, "carre")).to_contain_text("Four of a rank clear")
    assert dealt_rules(page) == engine.rules_for("party", {"target_points": 25})
