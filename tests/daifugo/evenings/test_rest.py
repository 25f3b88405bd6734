"""The host's changes, stopping and carrying on, as a program meets them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from config.core.accounts.guests import create_guest
from daifugo import engine, limits
from daifugo.models import Game, Status
from daifugo.selectors.games import get_current_game, get_game
from daifugo.selectors.integrity import differences
from daifugo.services.evenings.queueing import queue
from tests.support.clients import api_client
from tests.support.evenings import (
    before_the_last_move,
    first_move,
    last_order,
    open_table,
    play_round,
    titled,
)

pytestmark = pytest.mark.django_db
GAMES = "/api/v1/daifugo/games/"


def hosted(*args, **options):
    game, people = open_table(*args, **options)
    return game, api_client(people["Aki"]), f"{GAMES}{game.pk}/"


def test_a_waiting_room_changes_at_once(owner):
    made = owner.post(GAMES, {"seats": [{"name": "Aki"}, {}], "rounds": None}).json()
    assert (made["rounds"], made["next_game"]) == (None, None)
    asked = {"preset": "party", "rules": {"jokers": 1}, "rounds": 5, "turn_seconds": 30}
    view = owner.patch(f"{GAMES}{made['id']}/", asked).json()
    assert (view["rounds"], view["turn_seconds"]) == (5, 30)
    assert view["rules"] == engine.rules_for("party", {"jokers": 1}).to_json()


def test_rules_must_suit_the_deals_that_are_staged(owner):
    made = owner.post(GAMES, {"seats": [{"name": "Aki"}, {}], "deals": [[["JK"], ["S4"]]]}).json()
    reply = owner.patch(f"{GAMES}{made['id']}/", {"rules": {"jokers": 0}})
    assert (reply.status_code, reply.json()["code"]) == (400, "too_many_jokers")


def test_changes_add_up_are_shown_and_hold_from_the_next_round():
    first, host, url = hosted(3, round_count=4)
    host.patch(url, {"rules": {"five_skip": True}})
    asked = {"rules": {"coup": True}, "turn_seconds": 30, "seat_order": [2, 0, 1], "bots": ["easy"]}
    view = host.patch(url, asked).json()
    assert (view["rules"]["coup"], view["turn_seconds"]) == (False, None)
    assert host.patch(url, asked).json()["version"] == view["version"]
    coming = api_client().get(f"{url}evening/").json()["next_round"]
    assert coming["seats"] == ["Chie", "Aki", "Ben", "Kuma"]

    game, order = play_round(first), last_order(first)
    assert (game.names, game.rules, game.evening.turn_seconds) == (
        coming["seats"],
        coming["rules"],
        30,
    )
    assert game.parsed_rules.five_skip
    assert (game.round_count, titled(game)) == (3, [*order[:2], "Kuma", order[2]])
    assert host.get(url).json()["next_game"] == str(game.pk)


def test_a_new_length_or_clock_needs_no_new_game():
    game, host, url = hosted(2, round_count=1)
    host.patch(url, {"rounds": 2, "turn_seconds": 30, "rules": {"exchange": "one"}})
    after = play_round(game)
    assert (after.pk, after.round, after.evening.turn_seconds) == (game.pk, 2, 30)


def test_a_bot_that_changes_its_level_keeps_its_name_and_points():
    first, host, url = hosted(1, bots=["easy", "normal", "easy"])
    host.patch(url, {"bots": ["hard", "normal"]})
    game = play_round(first)
    assert [(s.name, s.bot) for s in game.players[1:]] == [
        ("Tanuki", "hard"),
        ("Kitsune", "normal"),
    ]
    assert game.points == get_game(first.pk).points[:3]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"rounds": 1}, "out_of_range"),
        ({"turn_seconds": 1}, "out_of_range"),
        ({"bots": ["wise"]}, "unknown_bot"),
        ({"bots": ["easy"] * 7}, "bad_players"),
        ({"seat_order": [1, 1]}, "bad_order"),
        ({"rules": {"nonsense": True}}, "unknown_option"),
    ],
)
def test_a_bad_change_changes_nothing(body, code):
    game, host, url = hosted(2)
    version = play_round(game).version
    reply = host.patch(url, {"last_gives_way": True} | body)
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert get_game(game.pk).version == version


def test_only_the_host_decides(stranger):
    *_, url = hosted(2)
    replies = [stranger.post(f"{url}{route}/") for route in ("stop", "more", "deal")]
    assert {reply.status_code for reply in (*replies, stranger.patch(url, {}))} == {403}


def test_stopping_scores_the_finished_rounds_and_more_carries_them_on():
    first, host, url = hosted(3)
    assert host.post(f"{url}more/", {"rounds": 2}).status_code == 409
    points = play_round(first).points
    stopped = host.post(f"{url}stop/").json()
    assert (stopped["status"], stopped["turn"], len(stopped["results"])) == ("finished", None, 1)
    assert host.post(f"{url}stop/").json() == stopped
    assert len(host.get(f"{url}record/").json()["rounds"]) == 1

    more = host.post(f"{url}more/", {"rounds": 2}).json()
    assert host.post(f"{url}more/", {"rounds": 2}).json()["id"] == more["id"] != str(first.pk)
    assert [seat["points"] for seat in more["seats"]] == points
    assert titled(get_current_game(first.pk)) == last_order(first)
    game = play_round(play_round(first))
    evening = host.get(f"{url}evening/").json()
    assert (evening["games"], evening["current"]) == ([str(first.pk), more["id"]], more["id"])
    standings = {row["name"]: (row["rounds"], row["points"]) for row in evening["standings"]}
    assert standings == {
        name: (3, total) for name, total in zip(game.names, game.points, strict=True)
    }
    assert differences(get_game(first.pk)) == differences(game) == []


def test_a_set_runs_on_across_a_change_of_game(guest):
    game, _ = open_table(2, rules=engine.Rules(exchange="one", reset_every=2))
    queue(game_id=game.pk, guest=guest, name="Emi")
    assert [len(titled(play_round(game))) for _ in range(3)] == [3, 0, 3]


@pytest.mark.parametrize(("people", "status"), [(1, Status.PLAYING), (0, Status.FINISHED)])
def test_a_full_game_hands_on_only_if_a_person_played_in_it(owner, monkeypatch, people, status):
    monkeypatch.setattr(limits, "ROUNDS", range(1, 3))
    seats = [{"name": "Aki"}] * people + [{"bot": "easy"}] * 2
    made = owner.post(GAMES, {"seats": seats, "rounds": None, "bot_delay_ms": 0}).json()
    game = play_round(play_round(Game.objects.get(pk=made["id"])))
    assert (game.status, game.number - 1, differences(game)) == (status, people, [])


def test_an_evening_has_a_last_round(monkeypatch):
    monkeypatch.setattr(limits, "EVENING_ROUNDS", 1)
    game, host, url = hosted(2)
    assert play_round(game).status == Status.FINISHED
    assert host.post(f"{url}more/", {"rounds": 1}).json()["code"] == "evening_full"


def race(requests):
    start = Barrier(len(requests))

    def send(client, url, body):
        start.wait()
        try:
            return client.post(url, body).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(send, *zip(*requests, strict=True)))


@pytest.mark.django_db(transaction=True)
def test_requests_that_race_at_a_rounds_end_make_one_next_game():
    first, people = open_table(2, round_count=2)
    url = f"{GAMES}{first.pk}/"
    queue(game_id=first.pk, guest=create_guest(), name="Emi")
    game = before_the_last_move(first)
    mover, move = people[game.names[game.turn]], first_move(game).to_json()
    moves = [(api_client(mover), f"{url}moves/", move) for _ in range(4)]
    latecomer = (api_client(create_guest()), f"{url}queue/", {"name": "Fumi"})
    assert race([*moves, latecomer]) == [200, 201, 409, 409, 409]
    game = get_current_game(first.pk)
    assert Game.objects.count() == 2
    assert "Fumi" in [*game.names, *(each.name for each in game.bench.values())]

    play_round(game)
    again = [(api_client(people["Aki"]), f"{url}more/", {"rounds": 1}) for _ in range(4)]
    assert (race(again), Game.objects.count()) == ([201] * 4, 3)
