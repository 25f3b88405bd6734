import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from daifugo import engine
from tests.support.browser import assert_accessible, first_held

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}


def open_options(page, group):
    page.locator("summary", has_text="Browse all rules").click()
    page.locator("summary", has_text=group).click()


def dealt_rules(page):
    page.get_by_role("button", name="Deal the cards").click()
    page.wait_for_url("**/games/*-*/")
    game = page.request.get(f"/api/v1/daifugo/games/{page.url.split('/')[-2]}/").json()
    return engine.Rules.from_json(game["rules"])


def test_after_back_the_form_does_what_it_shows(page):
    page.goto("/games/new/")
    page.get_by_role("radio", name="Party", exact=True).check()
    open_options(page, "Card powers")
    page.get_by_label("5-skip").uncheck()
    page.get_by_role("radio", name="6", exact=True).check()
    page.get_by_role("link", name="House rules").click()
    page.wait_for_url("**/rules/")
    page.go_back()
    expect(page.locator("[data-changed]")).to_be_visible()
    expect(page.locator(".seat-plan:visible")).to_have_count(5)
    assert dealt_rules(page) == engine.rules_for("party", {"five_skip": False})


def test_with_no_script_the_form_does_what_it_shows(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/games/new/")
    page.get_by_role("radio", name="3", exact=True).first.check()
    page.get_by_role("radio", name="Party", exact=True).check()
    expect(page.locator(".rule-options")).to_be_hidden()
    page.get_by_role("button", name="Change these rules").click()
    page.get_by_text("Card powers").click()
    expect(page.get_by_label("5-skip")).to_be_checked()
    page.get_by_label("5-skip").uncheck()
    expect(page.locator(".seat-plan:visible")).to_have_count(2)
    assert dealt_rules(page) == engine.rules_for("party", {"five_skip": False})


def test_a_preset_chosen_before_the_script_arrives_is_the_one_dealt(new_page):
    page, held = new_page(early_taps=True), []
    page.route("**/rules-form*.js", lambda route: held.append(route))
    page.goto("/games/new/", wait_until="commit")
    page.get_by_role("radio", name="Party", exact=True).check()
    first_held(page, held).continue_()
    page.wait_for_load_state()
    assert dealt_rules(page) == engine.rules_for("party")


def test_saving_asks_before_it_replaces(page):
    page.goto("/games/new/")
    name = page.get_by_label("Save these rules as")
    name.fill("Ours")
    name.press("Enter")
    expect(page.get_by_role("radio", name="Ours")).to_be_checked()
    page.get_by_role("radio", name="Party", exact=True).check()
    name.fill("Ours")
    name.press("Enter")
    expect(page.get_by_text("You have already saved other rules")).to_be_in_viewport()
    page.get_by_label("Replace them").check()
    assert dealt_rules(page) == engine.rules_for("party")
    assert page.locator("#rules h2").text_content() == "Ours"


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_an_error_is_in_view_on_a_small_phone(new_page, script):
    page = new_page(viewport=SMALL_PHONE, java_script_enabled=script)
    page.goto("/games/new/")
    open_options(page, "Going out and scoring")
    page.locator("[name=points]").fill("5000 1")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_text("not 5000")).to_be_in_viewport(ratio=1)


@contextmanager
def served_in_two(html, cut):
    """The address of a page that stalls part of the way down, as on a poor connection."""

    class Stalling(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(html[:cut])
            time.sleep(1)
            self.wfile.write(html[cut:])

    with ThreadingHTTPServer(("127.0.0.1", 0), Stalling) as stalling:
        threading.Thread(target=stalling.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{stalling.server_port}/"
        stalling.shutdown()


def test_an_error_is_in_view_when_the_page_stalls_just_after_it(new_page, server):
    page = new_page(viewport=SMALL_PHONE, java_script_enabled=False)
    page.goto("/games/new/?points=5000+1")
    with page.expect_response("**/games/new/") as refused:
        page.get_by_role("button", name="Deal the cards").click()
    html = refused.value.body().replace(b'"/static/', f'"{server.url}/static/'.encode())
    with served_in_two(html, html.index(b">", html.index(b'name="points"')) + 1) as address:
        page.goto(address)
    expect(page.get_by_text("not 5000")).to_be_in_viewport(ratio=1)


def test_the_form_fits_a_small_phone(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/games/new/")
    for bar in page.locator(".segments").all():
        assert bar.evaluate("bar => bar.scrollWidth <= bar.clientWidth")
        assert max(label.bounding_box()["height"] for label in bar.locator("label").all()) < 50
    assert_accessible(page)


def find(page, name):
    page.get_by_role("searchbox").fill(name)
    return page.locator("[data-terms]:visible")


def press(page, name, within=None):
    """By key, since a second tap at once on the same spot is taken for a double tap."""
    (within or page).get_by_role("button", name=name).first.press("Enter")


def test_a_circle_enters_its_rules_on_a_small_phone(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/games/new/")
    for alias in ("ｊバック", "11バック", "いれぶんばっく", "J倒转"):
        expect(find(page, alias).first).to_contain_text("A jack turns the order")
    page.locator("[name=jack_back]").check()
    find(page, "ジョーカー返し").get_by_role("checkbox").check()
    expect(page.locator(".chosen")).to_contain_text("It can never fire")
    press(page, "Two jokers")
    expect(page.locator(".chosen")).not_to_contain_text("It can never fire")

    expect(find(page, "Cat’s paw")).to_have_count(0)
    press(page, "Make “Cat’s paw”")
    choices = {"when-rank": 4, "when-least": 2, "rule-place": "beats", "on-rank": 8}
    for name, value in (choices | {"on-least": 1, "rule-powers": "clear"}).items():
        page.check(f"[name={name}][value='{value}']")
    sentence = page.locator(".sentence")
    expect(sentence).to_have_text("Two 4s may go on a single 8, and clear the pile.")
    expect(sentence).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.get_by_role("button", name="Add").dblclick()
    expect(page.locator(".house-rule", has_text="Cat’s paw")).to_be_in_viewport()
    assert_accessible(page)

    rules = dealt_rules(page)
    assert [rule.name for rule in rules.house_rules] == ["ジョーカー返し", "Cat’s paw"]
    assert (rules.jack_back, rules.jokers) == (True, 2)


def test_editing_one_rule_of_an_entry_keeps_the_other_through_a_change_of_preset(page):
    page.goto("/games/new/?house_rules=four_stop&house_rules=omen")
    page.locator(".more summary").click()
    page.get_by_role("radio", name="Federation-style match").check()
    expect(page.locator("[name=round_count]:checked")).to_have_value("12")
    find(page, "4止め").get_by_role("checkbox").check()
    press(page, "Edit", page.locator(".house-rule", has_text="4-stop"))
    page.check("[name=when-rank][value='5']")
    press(page, "Save", page.locator(".rule-builder"))
    expect(page.locator(".chosen")).to_contain_text("Two 5s may go on a single 8")
    page.get_by_role("radio", name="Party", exact=True).check()
    expect(page.locator("[name=round_count]:checked")).to_have_value("3")
    press(page, "Remove", page.locator(".house-rule", has_text="Omen"))
    assert [rule.when.rank for rule in dealt_rules(page).house_rules] == ["5", "4"]


def test_an_option_that_lacks_another_is_mended_by_one_tap(page):
    page.goto("/games/new/")
    row = find(page, "ダイヤ3スタート")
    row.get_by_role("checkbox").check()
    expect(page.locator(".switched-on")).to_contain_text("never fires")
    press(page, "Whoever holds 3♦", row)
    expect(row).not_to_contain_text("It can never fire")
    assert dealt_rules(page).first_lead == "diamond_three"


def test_a_change_of_language_keeps_what_was_entered(page):
    # Longer than a browser will send as a Referer.
    own = [f'{{"name":"{"猫" * 28}{n}","when":{{"rank":"K"}},"beats":true}}' for n in range(20)]
    page.goto(f"/games/new/?{urlencode({'house_rules': own}, doseq=True)}")
    find(page, "coup").get_by_role("checkbox").check()
    page.get_by_role("radio", name="6", exact=True).check()
    page.get_by_label("Your name").fill("Aki")
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_label("あなたの名前")).to_have_value("Aki")
    expect(page.locator("[name=coup]")).to_be_checked()
    expect(page.locator(".house-rule")).to_have_count(20)
    expect(page.locator(".seat-plan:visible")).to_have_count(5)


def test_a_rule_ticked_offline_is_kept_and_worded_once_the_network_is_back(page):
    page.goto("/games/new/")
    page.context.set_offline(True)
    find(page, "omen").get_by_role("checkbox").check()
    expect(page.get_by_role("alert")).to_contain_text("did not go through")
    page.context.set_offline(False)
    expect(page.locator(".chosen")).to_contain_text("Three 6s make a revolution")
