from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, assert_accessible


@pytest.mark.slow
def test_an_admin_reveals_a_round_and_follows_a_move_into_the_replay(server, new_page):
    account = ("--no-input", "--username", "keeper", "--email", "keeper@example.com")
    server.run("createsuperuser", *account, DJANGO_SUPERUSER_PASSWORD="only for this test")
    deals = [[["S4"], ["H5"]], [["D4", "D5"], ["C6", "C7"]]]
    new = {"seats": [{"name": "Aki"}, {"name": "Ben"}], "rounds": 2, "deals": deals, "leader": 0}
    with closing(server.client()) as host:
        game = host.post("daifugo/games/", json=new).json()["id"]
        host.post(f"daifugo/games/{game}/moves/", json={"action": "play", "cards": ["S4"]})

    page = new_page(viewport=DESKTOP)
    page.goto(f"/admin/daifugo/game/?q={game}")
    page.get_by_label("Username").fill("keeper")
    page.get_by_label("Password").fill("only for this test")
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name=game[:8]).click()
    secret = page.get_by_role("img", name="6 of clubs")
    expect(page.get_by_text("paid Aki a tribute")).to_be_visible()
    expect(secret).to_have_count(0)
    page.get_by_role("link", name="Reveal them").click()
    expect(secret).to_have_count(3)  # As dealt, as paid in tribute, and as held now.
    assert_accessible(page)
    page.get_by_text("Round 1").click()
    page.get_by_role("link", name="1", exact=True).click()
    expect(page.locator("#position")).to_have_text("1 / 1")
