"""One walk through each part of the site, in the two engines that the other tests leave out."""

import pytest
from selenium.webdriver import Keys

from tests.support.browser import PHONE
from tests.support.engines import ENGINES, Window
from tests.support.table import MY_TURN

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own call.
]

NEW_GAME = """
const headers = {
  "Content-Type": "application/json",
  "X-CSRFToken": document.cookie.match(/csrftoken=([^;]*)/)[1],
};
const body = JSON.stringify(arguments[0]);
return fetch("/api/v1/daifugo/games/", { method: "POST", headers, body }).then((r) => r.json());
"""
AT_REST = "return arguments[0].getAnimations().length === 0"
IN_VIEW = """
const { top, right, bottom, left } = arguments[0].getBoundingClientRect();
return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
"""


@pytest.fixture(scope="module", params=ENGINES)
def window(request, server):
    with ENGINES[request.param]() as driver:
        window = Window(driver, server.url)
        window.resize(**PHONE)
        yield window


def test_a_round_is_played(window):
    window.open("/")
    body = {
        "seats": [{"name": "Aki"}, {"bot": "easy"}],
        "deals": [[["S4", "SK"], ["H5", "H3", "D3"]]],
        "leader": 0,
        "bot_delay_ms": 0,
    }
    window.open(f"/games/{window.run(NEW_GAME, body)['id']}/")
    for code, left in (("S4", 2), ("SK", 1)):
        window.until(lambda n=left: len(window.texts(".hand [data-code]")) == n, "my hand")
        window.find(f"#live:not([aria-busy=true]) {MY_TURN}")
        window.click(f".hand [data-code={code}][aria-pressed=false]")
        window.click("#confirm[aria-disabled=false]")
    assert "Aki" in window.find("#result[open]").get_attribute("textContent")


def test_a_house_rule_is_built(window):
    window.open("/games/new/")
    window.find("rules-form:defined")
    window.run("for (const part of document.querySelectorAll('form details')) part.open = true")
    window.click("[data-build]")
    window.click(".rule-builder[open] [name=when-rank][value='7']")
    window.click(".rule-builder [name=rule-powers][value=clear]")
    window.find(".rule-builder [name=rule-name]").send_keys("Lucky seven")
    window.until(lambda: window.run(AT_REST, window.find(".rule-builder")), "the dialog's rise")
    assert window.run(IN_VIEW, window.find(".rule-builder footer button"))
    window.click(".rule-builder footer button")
    window.until(lambda: "Lucky seven" in "".join(window.texts(".house-rule")), "the rule")
    [sentence] = window.texts(".house-rule [data-rule] > p:first-child")
    assert "7" in sentence
    assert "clear" in sentence


def test_a_bowling_frame_is_kept(window):
    window.open("/bowling/")
    window.find("[name=bowler]").send_keys("Aki", Keys.ENTER)
    window.find(".keypad")
    window.await_scripts()
    window.click("#key-7")
    window.click("#key-2")
    window.expect(".score:not(:empty)", "9")
    window.driver.refresh()
    window.expect("#prompt", "Aki Frame 2, ball 1")


def test_life_runs(window):
    picture = "return document.querySelector('canvas').toDataURL()"
    window.open("/life/")
    window.expect("#population", "36")
    window.click("#step")
    window.expect("#generation, #population", "1", "39")
    before = window.run(picture)
    window.click("#run")
    window.until(lambda: int(window.texts("#generation")[0]) > 5, "more generations")
    assert window.run(picture) != before
