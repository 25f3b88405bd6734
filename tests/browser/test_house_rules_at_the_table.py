import pytest
from playwright.sync_api import expect

from daifugo import engine
from tests.support.browser import assert_accessible
from tests.support.table import against_a_bot, button, card, catalogue, hand, play, press

pytestmark = pytest.mark.slow


def test_a_counter_is_asked_for_played_and_called_by_its_name(page):
    against_a_bot(page, "H4 D4 SK S5", "S8 C2 D2", leader=1, rules=catalogue("4止め"))
    expect(page.locator("#status")).to_contain_text("counter it, or pass")
    page.clock.install()  # The banner is brief.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    play(page, "H4 D4", "Counter")
    page.clock.run_for(1000)
    label = str(engine.house_rule_label("4止め"))
    expect(page.locator("#moment b")).to_have_text(label)
    button(page, "Rules").click()
    expect(page.locator("#rules")).to_contain_text("Two 4s may go on a single 8")


def test_a_card_is_taken_from_the_play_beneath_even_after_a_reload(page):
    against_a_bot(page, "HA S5", "S6 CK", leader=1, rules=catalogue("A拾い"))
    play(page, "HA")
    page.reload()
    assert_accessible(page)
    page.get_by_role("toolbar", name="Cards to take").get_by_label("6 of spades").click()
    press(page, "Take")
    assert hand(page) == ["S5", "S6"]


def test_a_card_that_a_play_asks_for_can_be_tapped_at_once(page):
    against_a_bot(page, "H7 D4 SK S5", "S8 C2 D2", rules={"seven_pass": True})
    card(page, "H7").click()
    # In one go, since the guard lasts half a second. The second tap lands beside the first.
    page.evaluate("""() => {
      const tap = () => new MouseEvent("click", { bubbles: true, detail: 1 });
      document.getElementById("confirm").dispatchEvent(tap());
      const king = document.querySelector(".hand [data-code=SK]");
      king.addEventListener("click", () => (window.reached = true));
      king.dispatchEvent(tap());
    }""")
    assert page.evaluate("window.reached")
