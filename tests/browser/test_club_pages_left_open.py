"""A club's form, saved after someone else has changed what it showed."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PRESS, send_form
from tests.support.clubs import TWELVE
from tests.support.table import button

pytestmark = pytest.mark.slow


@pytest.fixture
def two_tabs(new_page):
    """In a club of eight, whose championship has two tables with real cards."""
    first = new_page()
    first.goto("/clubs/")
    club = send_form(first, "/clubs/", name="Friday", nickname="Aki")
    for name in TWELVE[1:8]:
        send_form(first, f"{club}members/add/", nickname=name)
    first.goto(f"{club}championships/new/")
    first.get_by_label("The championship’s name").fill("Cup")
    first.get_by_label("Real cards").check()
    save(first, "Draw the first set")
    second = first.context.new_page()

    def opened_at(path, other_path=None):
        first.goto(club + path)
        second.goto(club + (other_path or path))
        return first, second

    return opened_at


def save(page, label="Save"):
    with page.expect_navigation():
        button(page, label).press(PRESS)


def names_at(page, table):
    return page.locator(f"[data-table='{table}'] bdi").all_inner_texts()


def move(page, name, table):
    page.locator(".sitter", has_text=name).get_by_role("combobox").select_option(str(table))
    save(page)


def test_arranging_moves_only_those_who_were_moved_on_that_page(two_tabs):
    first, second = two_tabs("championships/1/tables/")
    one, two = names_at(first, 1), names_at(first, 2)
    move(first, one[0], 2)
    move(second, two[0], 1)
    first, _ = two_tabs("championships/1/tables/")
    assert set(names_at(first, 1)) == {*one[1:], two[0]}
    assert set(names_at(first, 2)) == {*two[1:], one[0]}


def test_a_round_is_not_saved_without_someone_who_was_moved_meanwhile(two_tabs):
    scribe, owner = two_tabs("championships/1/tables/1/", "championships/1/tables/")
    names = names_at(owner, 1)
    for name in names:
        button(scribe, name).press(PRESS)
    move(owner, names[0], 2)
    save(scribe, "Save the round")
    expect(scribe.get_by_text("no longer on this list")).to_be_visible()
    expect(scribe.get_by_text("Every round")).to_have_count(0)
    expect(scribe.locator(".person[aria-pressed=true]")).to_have_count(3)


def test_a_correction_does_not_undo_another_unawares(two_tabs):
    first, _ = two_tabs("rounds/new/")
    send_form(first, first.url, place_1=1, place_2=2, place_3=3)
    first, second = two_tabs("rounds/1/")
    for page, last in ((first, "Aki"), (second, "Ben")):
        page.get_by_text("Correct this round").press(PRESS)
        for _out_and_in in range(2):
            page.get_by_role("button", name=last).press(PRESS)
        save(page, "Save the correction")
    places = second.locator(".places bdi")
    expect(second.get_by_text("This round has changed")).to_be_visible()
    expect(places).to_have_text(["Ben", "Chie", "Aki"])
    save(second, "Save the correction")
    expect(places).to_have_text(["Aki", "Chie", "Ben"])


def test_a_new_note_keeps_a_newer_link_and_a_field_can_be_emptied(two_tabs):
    first, second = two_tabs("board/")
    first.get_by_label("Link to a call").fill("https://example.com/call")
    first.get_by_label("Next meeting").fill("2099-04-01T19:00")
    save(first)
    second.get_by_label("Pinned note").fill("Room\n204")
    save(second)
    first, second = two_tabs("board/")
    expect(first.get_by_label("Link to a call")).to_have_value("https://example.com/call")
    first.get_by_label("Pinned note").fill("")
    first.get_by_label("Next meeting").fill("2099-04-02T19:00")
    save(first)
    save(second)
    first, _ = two_tabs("board/")
    expect(first.get_by_label("Pinned note")).to_have_value("")
    expect(first.get_by_label("Next meeting")).to_have_value("2099-04-02T19:00")


def test_the_screen_keeps_its_link_and_a_hidden_code_stays_hidden(two_tabs):
    first, second = two_tabs("screen/")
    first.get_by_label("QR code").check()
    save(first, "Make the link")
    link = first.get_by_label("Link", exact=True).input_value()
    save(second, "Make the link")
    expect(second.get_by_label("Link", exact=True)).to_have_value(link)
    first.get_by_label("QR code").uncheck()
    save(first)
    second.get_by_label("Only tonight’s scores").check()
    save(second)
    expect(second.get_by_label("QR code")).not_to_be_checked()
    expect(second.get_by_label("Only tonight’s scores")).to_be_checked()
