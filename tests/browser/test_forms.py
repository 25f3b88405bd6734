"""A form is sent once, whatever the answer, and the page that answers it works like any other."""

import pytest
from playwright.sync_api import expect

from tests.support.table import button

pytestmark = pytest.mark.slow


@pytest.fixture
def posts(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


def refuse_a_new_game(page):
    page.goto("/games/new/?points=5000+1")
    page.get_by_label("Your name").fill("Aki")
    button(page, "Deal the cards").dblclick()
    expect(page.get_by_text("not 5000")).to_be_in_viewport()


def test_a_refused_form_is_sent_once_and_not_again_by_back_or_a_reload(page, posts):
    page.goto("/clubs/")
    name = page.locator("#new [name=name]")
    name.fill("Fridays")
    page.locator("#new [name=nickname]").fill("\u3164")
    page.locator("#new button").dblclick()
    expect(page.locator(".errorlist")).to_have_text("Type a name.")
    expect(name).to_have_value("Fridays")
    page.goto("/bowling/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(name).to_have_value("Fridays")
        expect(page.locator(".errorlist")).to_have_count(0)
    assert len(posts) == 1


def test_a_refused_file_is_uploaded_once(page, posts):
    page.goto("/import/")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": b"[]"}
    page.locator("[type=file]").set_input_files(file)
    page.locator("main form button").click()
    expect(page.locator(".errorlist")).to_be_visible()
    assert len(posts) == 1


def test_the_pages_scripts_work_on_a_refused_form(page):
    refuse_a_new_game(page)
    page.locator(".more summary").click()
    page.get_by_role("radio", name="Federation-style match").check()
    expect(page.locator("[name=round_count]:checked")).to_have_value("12")
    page.reload()
    expect(page.get_by_role("radio", name="Federation-style match")).to_be_checked()
    expect(page.get_by_label("Your name")).to_have_value("Aki")


def test_an_answer_that_is_no_page_of_ours_leaves_the_form_as_it_was(page, posts):
    page.goto("/bowling/")
    page.route("**/bowling/", lambda route: route.fulfill(status=413, body="<h1>A proxy</h1>"))
    page.locator("[name=bowler]").first.fill("Aki")
    button(page, "Start bowling").click()
    expect(page.locator("#notice")).to_contain_text("did not go through")
    expect(page.locator("[name=bowler]").first).to_have_value("Aki")
    assert len(posts) == 1
