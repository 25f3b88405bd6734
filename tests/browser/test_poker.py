import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.slow
def test_picking_typing_and_sharing_a_showdown(page, new_page):
    page.goto("/poker/")
    page.get_by_role("button", name="Pick cards").first.click()
    press(page, "Pick afresh")
    for card in ("S9", "H9"):
        page.locator(f"#picker [value={card}]").click()
    page.get_by_role("button", name="Use these cards (2)").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be compared")
    page.get_by_label("Cards", exact=True).nth(1).fill("8s 8h")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Black wins. - with pair: 9")).to_be_visible()
    press(page, "Save and share")
    press(page, "Share")
    friend = new_page()
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    expect(friend.locator(".deciding")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_dealing_and_judging_a_file_accessibly(new_page, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/poker/")
    page.get_by_label("Hands to deal").select_option("10")
    press(page, "Deal")
    expect(page.locator(".faces .card")).to_have_count(50)
    assert_accessible(page)
    page.get_by_role("button", name="Pick cards").first.click()
    assert_accessible(page)
    press(page, "Close")
    press(page, "Save and share")
    expect(page.get_by_role("link", name="Edit a copy")).to_be_visible()
    assert_accessible(page)

    page.goto("/poker/lines/")
    file = {"name": "hands.txt", "mimeType": "text/plain", "buffer": b"AS ZZ\r\n6C 7D AH JD"}
    page.get_by_label("Or choose a text file").set_input_files(file)
    press(page, "Judge")
    expect(page.locator("#verdicts")).to_contain_text("Line 1: Hand 1: “ZZ” is not a card")
    expect(page.locator("#verdicts")).to_contain_text("Black wins. - with straight")
    assert_accessible(page)


@pytest.mark.slow
def test_a_deal_and_its_title_are_kept_and_saved_once(page):
    page.goto("/poker/")
    cards = page.get_by_label("Cards", exact=True).last
    dealt = cards.input_value()
    page.reload()
    expect(cards).to_have_value(dealt)
    page.get_by_label("Title (optional)").fill("Friday")
    page.get_by_role("button", name="Pick cards").first.click()
    with page.expect_navigation():
        page.get_by_role("button", name="Use these cards (5)").click()
    page.get_by_role("button", name="Save and share").dblclick(delay=60)
    expect(page.get_by_role("heading", name="Friday")).to_be_visible()
    page.goto("/poker/")
    expect(page.locator("#saved li")).to_have_count(1)


@pytest.mark.slow
def test_a_long_paste_of_something_else_is_explained_and_kept(page):
    page.goto("/poker/lines/")
    box = page.get_by_label("Paste one showdown a line")
    box.fill("AS ZZ\n" * 200)
    press(page, "Judge")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was judged. Line 1")
    expect(box).to_have_value("AS ZZ\n" * 200)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/poker/?cards=AS+KS&cards=2H+2D", "/poker/lines/", "/cards/"])
def test_large_text_fits_a_small_phone(new_page, path):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto(path)
    assert_accessible(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    overflowing = """[...document.querySelectorAll("main *")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.outerHTML.slice(0, 80))"""
    assert page.evaluate(overflowing) == []


@pytest.mark.slow
@pytest.mark.parametrize(("width", "text_size"), [(320, "100%"), (320, "200%"), (390, "200%")])
def test_the_field_shows_all_five_cards(new_page, width, text_size):
    page = new_page(viewport={"width": width, "height": 844})
    page.goto("/poker/?cards=10♥+10♠+10♦+10♣+Q♥&cards=2H+3D+5S+9C+KD")
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    field = page.get_by_label("Cards", exact=True).first
    assert field.evaluate("field => field.scrollWidth <= field.clientWidth")


WHEEL = "/poker/?cards=AS+2H+3D+4C+5S&cards=KH+KD+9C+7S+2D"


@pytest.mark.slow
def test_an_edit_withdraws_the_verdict_and_what_is_shown_is_saved(page):
    page.goto(WHEEL)
    verdict = page.get_by_role("heading", name="Black wins")
    page.get_by_label("A-2-3-4-5 is a straight").uncheck()
    expect(verdict).to_be_hidden()
    expect(page.locator(".outcome:visible")).to_have_count(0)
    page.get_by_label("A-2-3-4-5 is a straight").check()
    expect(verdict).to_be_visible()

    page.get_by_label("Cards", exact=True).last.fill("kh kd kc ks 2d")
    expect(verdict).to_be_hidden()
    expect(page.locator(".faces").last).to_have_attribute("data-pick", "HK DK CK SK D2 ")
    shown = page.locator(".faces .card:visible").all_text_contents()
    press(page, "Save and share")
    expect(page.get_by_role("heading", name="White wins. - with four")).to_be_visible()
    assert page.locator(".faces .card").all_text_contents() == shown


@pytest.mark.slow
def test_the_picker_opens_on_the_typed_cards_or_not_at_all(page):
    page.goto(WHEEL)
    page.context.set_offline(True)
    page.get_by_label("Cards", exact=True).first.fill("ace of hearts, 9s")
    page.get_by_role("button", name="Pick cards").first.click()
    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator("#picker")).to_be_hidden()
    page.context.set_offline(False)
    page.get_by_role("button", name="Pick cards").first.click()
    expect(page.get_by_role("button", name="Use these cards (2)")).to_be_visible()
    picked = page.locator("#picker [aria-pressed=true]")
    assert set(picked.evaluate_all("cards => cards.map(card => card.value)")) == {"HA", "S9"}


@pytest.mark.slow
def test_a_judged_file_pages_is_withdrawn_and_is_never_sent_again(page):
    page.goto("/poker/lines/")
    box = page.get_by_label("Paste one showdown a line")
    box.fill("6C 7D AH JD\n" * 101)
    press(page, "Judge")
    expect(page.get_by_text("101 lines judged")).to_be_visible()
    page.get_by_role("link", name="Poker", exact=True).click()
    page.wait_for_url("**/poker/?*")
    assert page.go_back().request.method == "GET"
    expect(box).to_have_value("6C 7D AH JD\n" * 101)

    press(page, "Judge")
    press(page, "Next page")
    expect(page.locator(".poker-lines .number")).to_have_text(["101"])
    page.get_by_label("A-2-3-4-5 is a straight").uncheck()
    expect(page.locator(".poker-lines")).to_be_hidden()


@pytest.mark.slow
def test_a_judged_text_and_its_edits_outlast_a_reload_but_not_a_new_visit(page):
    page.goto("/poker/lines/")
    box, ace = page.get_by_label("Paste one showdown a line"), page.get_by_label("A-2-3-4-5")
    box.fill("6C 7D AH JD")
    ace.uncheck()
    press(page, "Judge")
    expect(page.get_by_text("1 line judged")).to_be_visible()
    page.reload()
    expect(box).to_have_value("6C 7D AH JD")
    expect(ace).not_to_be_checked()
    box.fill("6C 7D AH QD")
    box.blur()
    page.reload()
    expect(box).to_have_value("6C 7D AH QD")
    page.goto("/bowling/")
    page.goto("/poker/lines/")
    expect(box).to_have_value("")
