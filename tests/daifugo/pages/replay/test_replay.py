import re

import pytest

from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.bots.advice import Assessment
from daifugo.models import Review
from daifugo.pages.replay import paging
from daifugo.pages.replay.frames import frames_of
from daifugo.selectors.replay import replay_round
from tests.support.clients import Visitor
from tests.support.played import (
    DEALS,
    FIRST_ROUND,
    FIRST_ROUND_CARDS,
    after,
    cards_on,
    import_as,
    in_second_round,
    new_game,
)
from tests.support.records import long_record, stalling, wordy_rules
from tests.support.timing import at_once

pytestmark = pytest.mark.django_db


def address(game, round=1):
    return f"/games/{game.pk}/replay/{round}/"


def hands_in(frame):
    signs = {"": "", "gone": "-", "new": "+"}
    return [" ".join(signs[change] + code for code, change in hand.cards) for hand in frame.hands]


def test_anyone_with_the_link_sees_a_finished_round_and_no_card_of_another(client):
    player = Visitor()
    game = in_second_round(player.guest)
    for viewer in (player, Visitor(), client):
        page = viewer.get(address(game))
        assert cards_on(page) == FIRST_ROUND_CARDS
        assert f'href="/api/v1/daifugo/games/{game.pk}/record/"' in page.text


@pytest.mark.parametrize(("round", "status"), [(2, 409), (3, 409), (0, 404), (10**30, 404)])
def test_not_even_the_host_replays_a_round_that_is_not_over(round, status):
    host = Visitor()
    page = host.get(address(in_second_round(host.guest), round))
    assert page.status_code == status
    assert not cards_on(page) & {card for deal in DEALS[1:] for hand in deal for card in hand}


def test_frames_start_from_the_deal_and_mark_what_each_move_took_or_brought(guest):
    deals = [DEALS[0], [["JK", "D4"], ["C6", "JK"]]]
    game = new_game(guest, rules={"jokers": 2}, round_count=2, deals=deals, leader=0)
    game = after(game, *FIRST_ROUND, "give JK", "play C6 JK")
    assert [hands_in(frame) for frame in frames_of(game, replay_round(game, 2))] == [
        ["D4 JK", "C6 JK"],
        ["D4 JK +JK", "C6 -JK"],
        ["D4 JK -JK", "C6 +JK"],
        ["D4 JK", "-C6 -JK"],
    ]


def test_a_round_can_be_shown_as_one_seat_saw_it(client, guest):
    deal = [["S7", "S4", "D4"], ["H3", "C3"], ["H9", "HK"]]
    game = new_game(guest, "ABC", rules={"seven_pass": True}, deals=[deal], leader=0)
    game = after(game, "play S7", "give S4", "pass", "play HK", "pass", "pass", "play H9")
    game = after(game, "pass", "pass", "play D4")
    played = {"S7", "HK", "H9", "D4"}
    assert cards_on(client.get(address(game), {"seen_by": 2})) == played
    assert cards_on(client.get(address(game), {"seen_by": 0})) == played | {"S4"}
    assert client.get(address(game), {"seen_by": 2}).context["chosen"] == 2
    assert f'href="{address(game)}?seen_by=0"' in client.get(address(game), {"seen_by": 0}).text
    for everything in ("", "3", "x"):
        assert len(cards_on(client.get(address(game), {"seen_by": everything}))) == 7


def test_a_link_opens_on_its_move(client, guest):
    game = in_second_round(guest)
    assert hands_in(client.get(address(game), {"move": 3}).context["shown"]) == ["-S4", "H5 H6"]
    for elsewhere in ("4", "-1", "x"):
        assert client.get(address(game), {"move": elsewhere}).status_code == 404


def test_names_stay_text(client, guest):
    page = client.get(address(in_second_round(guest, names=("</template><b>", "Ben"))))
    assert "</template><b>" not in page.text
    assert "&lt;/template&gt;&lt;b&gt;" in page.text


def test_a_player_starts_a_review_and_anyone_may_then_read_it(monkeypatch):
    better = bots.Review(engine.Move.parse("play S4"), 0.4, bots.Advice.LEAD_WEAK)
    monkeypatch.setattr(pool.reviews, "run", lambda *job, seconds: Assessment(better, 1.8))
    player, stranger = Visitor(), Visitor()
    url = address(in_second_round(player.guest))
    assert "Review moves" not in stranger.get(url).text
    assert stranger.post(f"{url}reviews/", {"seat": 0}).status_code == 403
    assert player.post(f"{url}reviews/", {"seat": "x"}).status_code == 400
    assert not Review.objects.exists()

    assert player.post(f"{url}reviews/", {"seat": 0}).url == f"{url}?review=0#review"
    assert "Reviewing Aki: 0 of 1" in player.get(url).text
    copied = f'data-copy="http://testserver{url}?review=0&amp;'
    assert (copied in player.get(url).text, copied in stranger.get(url).text) == (True, False)
    done = stranger.get(f"{url}reviews/0/")
    assert "hx-trigger" not in done.text
    assert re.search(
        r"Move 1.*★ 0.40 places lost.*Better:.*4 of spades.*Use the lead", done.text, re.S
    )
    assert stranger.post(f"{url}reviews/", {"seat": 0}).status_code == 302
    assert "What mattered for Aki" in stranger.get(url, {"review": 0}).text


def test_a_later_round_counts_its_own_moves_and_a_review_keeps_the_place(monkeypatch):
    monkeypatch.setattr(pool.reviews, "run", lambda *job, seconds: Assessment(bots.Review(), 1))
    player = Visitor()
    game = new_game(player.guest, round_count=2, deals=DEALS[:2], leader=0)
    second = ("give D4", "play C6", "play CA", "pass", "play DK", "pass", "play D5")
    url = address(after(game, *FIRST_ROUND, *second), 2)
    listed = re.findall(r'data-move="(\d+)">\s*<span.*?>(\d*)', player.get(url).text)
    assert listed[:3] == [("0", ""), ("4", "1"), ("5", "2")]

    asked = player.post(f"{url}reviews/", {"seat": 1, "move": 6})
    assert asked.url == f"{url}?review=1&move=6#review"
    assert re.search(r'data-move="6">.*?Move 3<', player.get(f"{url}reviews/1/").text, re.S)


def reviewed_as(guest, expected_places):
    """Aki decides at moves 1 and 3, and fouls."""
    game = new_game(guest, deals=[[["S9", "DK", "S2"], ["H4", "H5"]]], leader=0)
    game = after(game, "play DK", "pass", "play S9", "pass", "play S2")
    sound = {"played": engine.PASS.to_json(), "better": None, "places_lost": 0, "reason": None}
    findings = [sound | {"number": 1 + 2 * at} | each for at, each in enumerate(expected_places)]
    game.reviews.create(round=1, seat=0, total=2, findings=findings)
    return f"{address(game)}reviews/0/"


def test_the_chart_runs_to_the_real_place_and_links_its_turning_points(client, guest):
    page = client.get(reviewed_as(guest, [{"expected_place": 1.25}, {"expected_place": 2.0}])).text
    assert '<polyline points="44,46 184,136 324,136">' in page
    assert re.search(r'"turn".*?move=1&.*?moves 1–3.*?place: 1.3 → 2.0', page, re.S)


def test_a_mistake_is_not_called_a_good_move_for_want_of_a_reason(client, guest):
    mistake = {"better": engine.PASS.to_json(), "places_lost": 0.2, "reason": "looks_good"}
    page = client.get(reviewed_as(guest, [mistake, mistake])).text
    assert "Better:" in page
    assert "good move" not in page.lower()


@pytest.mark.parametrize(
    ("moves", "marks"),
    [
        (("play H7", "play D9", "play S2"), [(False, True), (True, False)]),
        (("play H7", "pass", "play S2"), [(False, True)]),
        (("play S2", "pass", "play H7"), [(False, False)]),
    ],
)
def test_neither_a_foul_nor_the_move_that_left_it_is_called_good(client, guest, moves, marks):
    """The review is stored as playouts leave it when they find nothing better."""
    game = after(new_game(guest, deals=[[["H7", "S2"], ["D9", "D5"]]], leader=0), *moves)
    sound = {"played": engine.PASS.to_json(), "better": None, "places_lost": 0, "reason": None}
    findings = [sound | {"number": number} for number in (1, 3)[: len(marks)]]
    game.reviews.create(round=1, seat=0, total=len(marks), findings=findings)
    page, fouled = client.get(f"{address(game)}reviews/0/").text, moves[-1] == "play S2"
    assert ("Good move" in page, "No costly move" in page) == (not fouled, not fouled)
    assert ("✕ Foul" in page) == (len(marks) == 2)
    reply = client.get(f"/api/v1/daifugo/games/{game.pk}/rounds/1/reviews/0/").json()
    assert [(each["foul"], each["before_foul"]) for each in reply["decisions"]] == marks


def test_a_review_from_before_the_chart_shows_without_one(client, guest):
    page = client.get(reviewed_as(guest, [{}, {}])).text
    assert "All 2 decisions" in page
    assert "<svg" not in page


def test_starting_a_review_needs_the_csrf_token():
    player = Visitor()
    url = address(in_second_round(player.guest))
    assert (
        player.post(f"{url}reviews/", {"seat": 0}, headers={"X-CSRFToken": ""}).status_code == 403
    )


def test_a_house_rule_that_fired_is_named_and_explained(client, guest):
    rules = {"house_rules": engine.CATALOGUE["four_stop"].to_json()["rules"]}
    game = new_game(guest, rules=rules, deals=[[["S8", "S5"], ["H4", "D4"]]], leader=0)
    page = client.get(address(after(game, "play S8", "play H4 D4"))).text
    assert '<em class="note">4-stop</em>' in page
    assert re.findall(r'"meaning">(.*?)<', page) == [
        "Two 4s may go on a single 8, and clear the pile."
    ]


def test_a_long_round_is_replayed_in_pages_that_hold_every_frame(client, guest, monkeypatch):
    game = import_as(guest, long_record(2, players=3))
    whole = dict(enumerate(frames_of(game, replay_round(game, 2))))
    monkeypatch.setattr(paging, "FRAMES_A_PAGE", 20)
    seen, move = {}, 0
    while move is not None:
        page = client.get(address(game, 2), {"move": move})
        shown = page.context["frame_page"]
        assert page.text.count("<template data-frame") <= 20
        assert page.context["shown"].number == move
        assert shown.move_before == (whole[len(seen) - 1].number if seen else None)
        assert ("Later moves" in page.text) == (len(seen) + 20 < len(whole))
        seen, move = seen | shown.frames, shown.move_after
    assert seen == whole


@pytest.mark.slow
def test_the_replay_of_a_stalled_round_is_small_and_quick(client, guest):
    record = long_record(1, 8, wordy_rules(), stalling)
    url = address(import_as(guest, record))
    client.get(url)  # A first request also loads the code and the templates.
    with at_once(seconds=1):
        page = client.get(url, headers={"Accept-Language": "ja"})
    assert len(page.content) < 5_000_000
