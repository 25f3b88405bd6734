import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.table import button, stage


@pytest.mark.slow
def test_an_avatar_chosen_in_the_room_or_at_the_table_shows_at_once_to_others(new_page):
    host, watcher = new_page(), new_page()
    stage(host, seats=[{"name": "Aki"}, {}], leader=0)
    watcher.goto(host.url)
    host.get_by_text("Choose your avatar").click()
    button(host, "Daruma").click()
    expect(watcher.locator("#live img[src$='daruma.svg']")).to_be_visible()

    button(host, "Start now with bots").click()
    host.wait_for_selector(".hand button[aria-pressed]")
    button(host, "Game menu").click()
    button(host, "Choose your avatar").click()
    button(host, "Shiba").click()
    expect(button(host, "Shiba")).to_have_attribute("aria-pressed", "true")
    expect(watcher.locator(".seat img[src$='shiba.svg']")).to_be_visible()
    assert_accessible(host)
