import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.records import long_record, stalling, wordy_rules

# Reviews run at a low priority, so other tests can keep one waiting.
REVIEW_MS = 120_000
# Aki keeps her 2 for last, and fouls.
MOVES = ((0, "DK"), (1, ""), (0, "S9"), (1, ""), (0, "S2"))
RECORD = {
    "format": "daifugo-record",
    "version": 1,
    "rules": {"forbidden_finish": ["strongest"]},
    "players": [{"name": "Aki"}, {"name": "Ben"}],
    "rounds": [
        {
            "deal": ["S9 DK S2", "H4 H5"],
            "moves": [{"seat": s, "action": "play" if c else "pass", "cards": c} for s, c in MOVES],
        }
    ],
}


def import_record(page):
    upload = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(RECORD).encode()}
    page.get_by_label("Record file").set_input_files(upload)
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#position")).to_have_text("0 / 5")


@pytest.mark.slow
def test_a_record_is_imported_and_stepped_through(page):
    page.goto("/import/")
    assert_accessible(page)
    import_record(page)
    position, gone = page.locator("#position"), page.locator("#stage del .card")
    expect(page.locator("#stage .card")).to_have_count(5)
    page.get_by_label("Next move").click()
    expect(gone).to_have_accessible_name("king of diamonds")
    expect(page.locator("#told")).to_have_text("Aki king of diamonds")
    page.keyboard.press("End")
    expect(page.locator("#stage")).to_contain_text("foul: went out on a 2")
    page.keyboard.press("ArrowLeft")
    expect(position).to_have_text("4 / 5")
    page.get_by_role("slider").fill("3")
    expect(page).to_have_url(re.compile(r"\?move=3$"))
    page.reload()
    expect(gone).to_have_accessible_name("9 of spades")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert len(json.loads(download.value.path().read_text())["rounds"][0]["moves"]) == 5


@pytest.mark.slow
def test_a_review_runs_in_the_background_and_leads_to_the_move_that_mattered(page):
    page.goto("/import/")
    import_record(page)
    page.get_by_label("Next move").click()
    expect(page.get_by_role("button", name="Copy a link to this move")).to_be_in_viewport()
    page.get_by_role("button", name="Review moves").click()
    expect(page.locator("#findings")).to_be_visible()
    expect(page.locator("#position")).to_have_text("1 / 5")
    page.locator("#findings > .key").click(timeout=REVIEW_MS)
    expect(page.locator("#position")).to_have_text("3 / 5")
    expect(page.locator("#advice")).to_contain_text("Better: 2")
    assert_accessible(page)
    page.locator(".review-chart svg a").first.click()
    expect(page.locator("#position")).to_have_text("1 / 5")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"Played\s+1\."))
    page.get_by_label("To the end").click()
    page.get_by_role("link", name="Turning point: move 3").click()
    expect(page.locator("#position")).to_have_text("3 / 5")
    page.get_by_label("Play the moves one by one").click()
    expect(page.locator("#position")).to_have_text("5 / 5")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
def test_on_a_short_screen_a_dot_explains_itself_and_then_leads_to_the_pile(new_page):
    page = new_page(viewport={"width": 320, "height": 400})
    page.goto("/import/")
    import_record(page)
    page.get_by_role("button", name="Review moves").click()
    expect(page.locator("#findings > .key")).to_be_visible(timeout=REVIEW_MS)
    chart = page.locator(".review-chart .chart")
    chart.evaluate("chart => chart.scrollIntoView({block: 'end'})")
    top = chart.bounding_box()["y"]
    page.locator(".review-chart svg a[data-move='3']").click()
    expect(page.locator("#charted")).to_contain_text("Better: 2")
    assert chart.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.locator("#charted a").click()
    expect(page.locator(".frame-pile")).to_be_in_viewport(ratio=1)
    expect(page.locator("#position")).to_have_text("3 / 5")


@pytest.mark.slow
@pytest.mark.parametrize("control", ["Next move", "Position in the round"])
def test_a_double_tap_on_a_move_presses_nothing_that_scrolls_under_it(new_page, control):
    page = new_page(viewport={"width": 320, "height": 400})
    page.goto("/import/")
    import_record(page)
    box = page.get_by_label(control).bounding_box()
    x, y = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    page.locator("#move-list a[data-move='1']").evaluate(
        "(link, y) => scrollBy(0, link.getBoundingClientRect().top + 10 - y)", y
    )
    page.mouse.dblclick(x, y)
    expect(page.locator("#position")).to_have_text("1 / 5")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_long_names_fit_a_phone(server, new_page, scheme):
    seats = [{"name": f"{n}" + "W" * 29, "bot": "easy"} for n in range(8)]
    with closing(server.client()) as host:
        new = {"preset": "party", "seats": seats, "bot_delay_ms": 0}
        game = host.post("daifugo/games/", json=new).json()["id"]
        host.get(f"daifugo/games/{game}/events/")  # It ends when the game does.
    page = new_page(color_scheme=scheme)
    page.goto(f"/games/{game}/replay/1/?move=5")
    expect(page.locator("#stage li").last).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Next move")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


@pytest.mark.slow
def test_the_list_keeps_the_current_move_in_view_at_another_width(server, new_page):
    with closing(server.client()) as host:
        new = {"preset": "party", "seats": [{"bot": "easy", "name": "W" * 12}] * 4}
        game = host.post("daifugo/games/", json=new | {"bot_delay_ms": 0}).json()["id"]
        host.get(f"daifugo/games/{game}/events/")
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(f"/games/{game}/replay/1/?move=20")
    page.set_viewport_size({"width": 900, "height": 2000})
    expect(page.locator("#move-list [aria-current]")).to_be_in_viewport(ratio=0.9)


@pytest.mark.slow
def test_a_stalled_round_is_stepped_through_from_stretch_to_stretch(server, page):
    with closing(server.client()) as host:
        record = long_record(1, 2, wordy_rules(), stalling, cards=30)
        game = host.post("daifugo/records/", json=record).json()["id"]
    last = len(record["rounds"][0]["moves"])
    page.goto(f"/games/{game}/replay/1/?move=149")
    position, current = page.locator("#position"), page.locator("#move-list [aria-current] a")
    page.get_by_label("Next move").click()
    expect(position).to_have_text(f"150 / {last}")
    expect(current).to_have_attribute("data-move", "150")
    page.get_by_role("link", name="Earlier moves").click()
    expect(position).to_have_text(f"149 / {last}")

    page.route("**/replay/1/?move=*", lambda route: route.abort())
    page.keyboard.press("End")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_value("149")
    page.unroute_all()
    page.keyboard.press("End")
    expect(page).to_have_url(re.compile(rf"\?move={last}$"))
