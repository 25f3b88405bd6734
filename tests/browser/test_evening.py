import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.playing import next_move
from tests.support.table import MY_TURN, button, hand, play, stage

API = "/api/v1/daifugo/games/"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def finish_the_round(pages):
    """Over REST, with each phone's own cookies: a whole deck is too long to tap through."""
    game = pages[0].url.split("/")[-2]
    while (view := pages[0].request.get(f"{API}{game}/").json())["turn"] is not None:
        for page in pages:
            own = page.request.get(f"{API}{game}/").json()
            if own["turn"] is not None and own["seat"] == own["turn"]:
                token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
                sent = {"data": next_move(own), "headers": {"X-CSRFToken": token}}
                assert page.request.post(f"{API}{game}/moves/", **sent).ok
    return view


@pytest.mark.slow
def test_an_evening_with_a_latecomer_a_sit_out_a_rule_change_and_a_stop(new_page):
    aki, ben, chie = new_page(), new_page(), new_page()
    seats = [{"name": "Aki"}, {}]
    stage(aki, seats=seats, rounds=None, deals=[[["S4"], ["H5", "H6"]]], leader=0)
    first_link = aki.url
    ben.goto(first_link)
    ben.get_by_label("Your name").fill("Ben")
    ben.get_by_label("Your name").press("Enter")
    expect(aki.locator(MY_TURN)).to_be_visible()

    chie.goto(first_link)
    expect(chie.get_by_text("You are watching. All hands are hidden.")).to_be_visible()
    link(chie, "Deal me in").click()
    chie.get_by_label("Your name").fill("Chie")
    button(chie, "Deal me in").click()
    expect(ben.locator("#show-news")).to_contain_text("Chie")

    play(aki, "S4")
    button(aki.get_by_role("dialog"), "Change the table").click()
    button(ben.get_by_role("dialog"), "Sit out").click()
    aki.get_by_role("radio", name="Tycoon").check()
    assert_accessible(aki)
    button(aki, "Save").click()
    expect(chie.locator("#show-news")).to_contain_text("Tycoon")
    aki.get_by_role("dialog").get_by_role("button", name="Deal now").click()

    expect(chie.locator(".hand button").first).to_be_visible()
    expect(ben.get_by_role("button", name="Deal me back in")).to_be_visible()
    assert chie.url == ben.url != first_link
    assert hand(ben) == []
    expect(aki).to_have_url(chie.url)
    assert finish_the_round([aki, chie])["rules"]["titles"] == "tycoon"

    aki.once("dialog", lambda question: question.accept())
    button(aki.get_by_role("dialog"), "Stop playing").click()
    aki.get_by_text("Play on, with").click()
    expect(button(aki, "Until we stop")).to_be_visible()
    ben.goto(first_link)
    expect(ben).to_have_url(chie.url)
    ben.goto(f"{first_link}sheet/")
    expect(ben.get_by_text("Finished")).to_be_visible()
    rows = {
        row.locator("bdi").inner_text(): row.locator("td").all_inner_texts()
        for row in ben.locator(".score-sheet tbody tr").all()
    }
    assert rows["Ben"] == ["1", "1.00", "1", "–"]
    assert (rows["Aki"][2], rows["Chie"][2]) == ("2", "–")
    assert int(rows["Aki"][0]) == 2 + int(rows["Aki"][3])
    assert_accessible(ben)
