import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, first_held
from tests.support.life import clear, expect_frame, jump, open_board, open_glider, press


def close_link(page):
    """The dialog that opens on the next page, and not the one that is being saved."""
    press(page.locator("#share-dialog"), "Close")


def save_gun(page):
    press(open_board(page), "Save and share")
    page.get_by_label("Name").fill("My gun")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    close_link(page)
    expect_frame(page, "0", "36")
    expect_saved(page, "My gun 36")


def expect_saved(page, *patterns):
    """Each of this guest's patterns, as its name and its number of cells."""
    texts = [re.compile(".*· ".join(each.rsplit(" ", 1)) + " cell", re.DOTALL) for each in patterns]
    expect(page.locator("#saved li")).to_contain_text(texts)
    expect(page.locator("#saved li")).to_have_count(len(patterns))


def save_with_enter(page, name):
    press(page, "Save")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Name").press("Enter")
    close_link(page)


@pytest.mark.slow
def test_a_saved_pattern_is_shared_by_link_and_replaced_by_its_owner(page, new_page):
    press(open_board(page), "Save and share")
    page.get_by_label("Name").fill("My gun")
    press(page, "Save")
    link = page.locator("#share-dialog input").input_value()
    close_link(page)
    jump(page, 30)
    expect_frame(page, "30", "41")
    press(page, "Save")
    page.get_by_label("As it is now").check()
    page.once("dialog", lambda question: question.accept())
    press(page, "Replace “My gun”")
    expect_frame(page, "0", "41")

    friend = new_page()
    friend.goto(link)
    expect_frame(friend, "0", "41")
    expect(friend.locator("#title")).to_have_text("My gun")


@pytest.mark.slow
def test_a_link_shows_what_was_saved_and_offers_each_draft(page):
    save_gun(page)
    open_glider(page)
    page.get_by_role("link", name="My gun").click()
    expect_frame(page, "0", "36")
    clear(page)
    page.reload()
    expect_frame(page, "0", "36")
    assert_accessible(page)

    save_with_enter(page, "Renamed")
    expect_saved(page, "Renamed 36")
    press(page, "Discard")
    press(page, "Restore")
    expect_frame(page, "0", "5")
    expect(page.locator("#draft")).to_be_hidden()


@pytest.mark.slow
def test_enter_replaces_your_own_pattern_unless_cells_and_name_are_both_new(page):
    save_gun(page)
    open_glider(page)
    page.once("dialog", lambda question: question.accept())
    save_with_enter(page, "My gun")
    expect_saved(page, "My gun 5")
    expect_frame(page, "0", "5")
    expect(page.locator("#draft")).to_be_hidden()
    page.get_by_role("button", name="Diehard").click()
    expect_frame(page, "0", "7")
    save_with_enter(page, "Another")
    expect_saved(page, "Another 7", "My gun 5")


@pytest.mark.slow
def test_an_empty_board_is_not_saved_over_a_pattern_unasked(page):
    save_gun(page)
    clear(page)
    press(page, "Save")
    page.get_by_label("Name").fill("Renamed")
    page.once("dialog", lambda question: question.dismiss())
    press(page, "Replace “My gun”")
    press(page, "Only rename")
    expect_saved(page, "Renamed 36")
    expect(page.locator("#draft")).to_be_visible()


@pytest.mark.slow
def test_saving_again_after_a_lost_reply_makes_one_pattern(page):
    press(open_board(page), "Save and share")
    page.route("**/patterns/", lambda route: route.fetch() and route.abort(), times=1)
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    press(page, "Save")
    expect_saved(page, "Gosper glider gun 36")


@pytest.mark.slow
def test_a_second_soup_of_the_same_name_asks_before_it_replaces_the_first(page):
    press(open_board(page), "Random soup")
    expect(page.locator("#title")).to_have_text("Random soup")
    press(page, "Save and share")
    press(page, "Save")
    close_link(page)
    asked, held = [], []
    page.on("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.route("**/life/soup/", lambda route: held.append(route), times=1)
    press(page, "Random soup")
    press(page, "Save")  # Before the soup has come.
    first_held(page, held).continue_()
    expect(page.get_by_label("Name")).to_be_visible()
    page.get_by_label("Name").press("Enter")
    assert [question[:22] for question in asked] == ["Replace “Random soup” "]
    press(page, "Save as new")
    expect(page.locator("#saved li")).to_have_count(2)
