import pytest
from playwright.sync_api import expect

from tests.support.clock import ClockedServer
from tests.support.server import Server
from tests.support.table import (
    MY_TURN,
    against_a_bot,
    button,
    card,
    hand,
    play,
    press,
    select,
    stage,
)


def sit(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


@pytest.mark.slow
def test_a_host_invites_removes_and_starts(new_page):
    host, friend = new_page(), new_page()
    host.goto("/")
    host.get_by_role("link", name="Play with friends").click()
    host.get_by_label("Your name").fill("Aki")
    host.get_by_label("Party", exact=True).check()
    button(host, "Open the table").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    link = host.get_by_label("Link", exact=True).input_value()
    sit(friend, link, "Ben")
    button(host, "Remove Ben").click()
    expect(button(friend, "Take a seat")).to_be_visible()
    sit(friend, link, "Ben")
    friend.once("dialog", lambda question: question.accept())
    button(friend, "Leave the game").click()
    expect(button(friend, "Play now")).to_be_visible()
    sit(friend, link, "Ben")
    expect(button(host, "Remove Ben")).to_be_visible()
    host.get_by_label("Level of new bots").select_option("Master")
    button(host, "Add a bot").first.click()
    expect(friend.get_by_text("Bot: Master")).to_be_visible()
    host.get_by_label("Level of new bots").select_option("Easy")
    button(host, "Start now with bots").click()
    expect(friend.locator(".seats")).to_contain_text("Bot: Easy")
    button(friend, "Rules").click()
    expect(friend.locator("#rules")).to_contain_text("Queen bomber")


@pytest.mark.slow
def test_three_friends_play_through_a_reload_an_outage_a_timeout_and_a_restart(new_page, tmp_path):
    with ClockedServer(tmp_path) as server:
        aki, ben, chie, watcher = (new_page(base_url=server.url) for _ in range(4))
        deal = [["S4", "S10", "SA"], ["H5", "HJ", "HK"], ["D6", "DQ", "D9"]]
        stage(aki, seats=[{"name": "Aki"}, {}, {}], deals=[deal], leader=0, turn_seconds=40)
        watcher.goto(aki.url)
        sit(ben, aki.url, "Ben")
        sit(chie, aki.url, "Chie")
        expect(watcher.get_by_text("You are watching")).to_be_visible()

        # A move shows everywhere, and disturbs nobody's selection.
        select(chie, "D6")
        play(aki, "S4")
        expect(watcher.locator(".pile").get_by_label("4 of spades")).to_be_visible()
        ben.reload()
        play(ben, "H5")
        expect(chie.locator(MY_TURN)).to_be_visible()
        expect(card(chie, "D6")).to_have_attribute("aria-pressed", "true")

        # A spell offline is shown, and heals.
        aki.context.set_offline(True)
        expect(aki.get_by_text("Connection lost")).to_be_visible()
        press(chie, "Play")
        aki.context.set_offline(False)
        expect(aki.get_by_text("Connection lost")).to_be_hidden()
        play(aki, "S10")

        # Ben's clock survives a restart, and runs out.
        expect(watcher.get_by_role("timer")).to_contain_text("0:")
        server.stop()
        expect(chie.get_by_text("Connection lost")).to_be_visible()
        server.start()
        expect(watcher.get_by_text("Connection lost")).to_be_hidden()
        server.skip(40)
        expect(watcher.locator("#log")).to_contain_text("Ben passed Out of time", timeout=90_000)
        assert (hand(ben), hand(watcher)) == (["HJ", "HK"], [])

        play(chie, "DQ")
        play(aki, "SA")
        for page in (ben, chie):
            play(page, "", "Pass")
        play(ben, "HJ")
        play(chie, "", "Pass")
        play(ben, "HK")
        expect(aki.locator("#result")).to_contain_text("You win!")
        expect(watcher.locator("#result")).to_contain_text("Aki wins")

        button(ben, "Play again").click()
        chie.get_by_role("link", name="Go to the rematch").click()
        expect(chie.locator(".seats")).to_contain_text("Ben")
        assert len(hand(chie)) >= 17
        assert "Traceback" not in server.log.read_text()


@pytest.mark.slow
def test_an_open_table_goes_back_with_a_restored_backup(new_page, tmp_path):
    with Server(tmp_path / "data") as server:
        page = new_page(base_url=server.url)
        against_a_bot(page, "S4 S9 SK", "H5 H6 H7")
        server.run("backup", tmp_path / "backup")
        play(page, "S4")
        server.stop()
        server.run("restore", tmp_path / "backup")
        server.start()
        expect(card(page, "S4")).to_be_visible(timeout=30_000)
        play(page, "S4")
