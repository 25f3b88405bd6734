from datetime import timedelta

import pytest

from daifugo import engine
from daifugo.api import your_turn
from daifugo.models import Game
from daifugo.services import seats
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor
from tests.support.played import DEALS, after, new_game

pytestmark = pytest.mark.django_db


def against_a_bot(guest, leader=0, **options):
    plans = [SeatPlan(name="Aki"), SeatPlan(bot="easy")]
    return create_game(
        host=guest,
        seats=plans,
        rules=engine.rules_for("basic"),
        deals=DEALS[:1],
        leader=leader,
        bot_delay_ms=10_000,
        **options,
    )


def waiting(client):
    return [view["id"] for view in client.get("/api/v1/daifugo/turns/").json()["results"]]


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"})
    return visitor


def test_only_the_games_that_wait_for_the_caller_are_listed(guest, owner, stranger, anonymous):
    mine = against_a_bot(guest)
    against_a_bot(guest, leader=1)
    seats.set_away(game_id=against_a_bot(guest).pk, guest=guest, seat=0, away=True)
    after(new_game(guest, deals=DEALS[:1], leader=0), "play S9", "pass", "play S4")
    (view,) = owner.get("/api/v1/daifugo/turns/").json()["results"]
    assert view == owner.get(f"/api/v1/daifugo/games/{mine.pk}/").json()
    assert waiting(stranger) == []
    assert anonymous.get("/api/v1/daifugo/turns/").status_code == 401


def test_a_deadline_comes_first_and_then_the_longest_wait(guest, owner):
    recent, old = against_a_bot(guest), against_a_bot(guest)
    Game.objects.filter(pk=old.pk).update(turn_began=old.turn_began - timedelta(days=1))
    day, hour = against_a_bot(guest, turn_seconds=86400), against_a_bot(guest, turn_seconds=3600)
    assert waiting(owner) == [str(game.pk) for game in (hour, day, old, recent)]


@pytest.mark.parametrize(("views", "sizes"), [(1, [1] * 5), (2.5, [2, 2, 1]), (9, [5])])
def test_pages_hold_every_turn_even_while_it_is_taken(guest, owner, monkeypatch, views, sizes):
    games = [against_a_bot(guest) for _ in range(5)]
    one = len(owner.get(f"/api/v1/daifugo/games/{games[0].pk}/").content)
    monkeypatch.setattr(your_turn, "PAGE_BYTES", views * one)
    pages, url = [], "/api/v1/daifugo/turns/"
    while url:
        reply = owner.get(url).json()
        pages.append([view["id"] for view in reply["results"]])
        after(Game.objects.get(pk=pages[-1][0]), "play S4")
        url = reply["next"]
    assert [len(page) for page in pages] == sizes
    assert [pk for page in pages for pk in page] == [str(game.pk) for game in games]


def test_a_cursor_that_was_never_given_is_refused(owner):
    assert owner.get("/api/v1/daifugo/turns/?cursor=2").status_code == 400


def test_one_turn_leads_to_the_next_and_at_last_to_the_empty_list(visitor):
    first, second = against_a_bot(visitor.guest), against_a_bot(visitor.guest)
    assert "2 tables wait for you" in visitor.get("/").text
    assert visitor.get("/turns/next/").url == first.get_absolute_url()
    after(first, "play S4")
    assert "Your turn at 1 other table" in visitor.get(f"/turns/beside/{first.pk}/").text
    assert visitor.get("/turns/next/").url == second.get_absolute_url()
    after(second, "play S4")
    assert visitor.get(f"/turns/beside/{second.pk}/").text.strip() == ""
    assert "No table is waiting for you" in visitor.get("/turns/next/", follow=True).text


def test_a_page_is_told_to_stop_asking_when_no_other_game_is_in_play(visitor):
    only = against_a_bot(visitor.guest)
    assert visitor.get(f"/turns/beside/{only.pk}/").status_code == 204
