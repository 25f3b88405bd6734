import json

import pytest
from django.db import connection

from config.core.web.api.pagination import NewestFirst
from daifugo.api import games as games_api
from daifugo.models import Game
from tests.support.playing import next_move

GAMES = "/api/v1/daifugo/games/"
STAGED = {
    "seats": [{"name": "Aki"}, {"name": "Ben"}, {"name": "Chie"}],
    "deals": [[["S3", "D5"], ["H8", "C9"], ["CA", "JK"]]],
    "leader": 0,
}


def make(client, **body):
    reply = client.post(GAMES, STAGED | body)
    assert reply.status_code == 201, reply.json()
    return f"{GAMES}{reply.json()['id']}/"


def outcome(reply):
    return reply.status_code, reply.json()["code"]


@pytest.fixture
def game(owner):
    return make(owner)


def test_only_seats_is_required(owner):
    view = owner.post(GAMES, {"seats": [{"name": "Aki"}, {"bot": "normal"}, {}]}).json()
    assert (view["status"], view["rounds"], view["staged"]) == ("waiting", 1, False)
    assert (view["turn"], view["hand"], view["legal_plays"]) == (None, [], [])
    assert [seat["open"] for seat in view["seats"]] == [False, False, True]


def test_one_program_drives_every_seat_of_a_staged_game(owner, game):
    owner.post(f"{game}moves/", {"action": "play", "cards": ["3♠"]})
    view = owner.get(game).json()
    assert (view["seat"], view["pile"], view["pile_seat"], view["staged"]) == (1, ["S3"], 0, True)
    assert view["legal_plays"][0] == {
        "cards": ["H8"],
        "readings": [{"cards": ["H8"], "effects": ["eight_cut"], "foul": False}],
    }
    for cards in (["H8"], ["C9"], ["JK"], None, ["CA"]):
        move = {"action": "play", "cards": cards} if cards else {"action": "pass"}
        view = owner.post(f"{game}moves/", move).json()
    assert (view["status"], view["turn"]) == ("finished", None)
    assert view["results"] == [
        [
            {"seat": 1, "title": "daifugo", "points": 3, "reason": "went_out"},
            {"seat": 2, "title": "heimin", "points": 2, "reason": "went_out"},
            {"seat": 0, "title": "daihinmin", "points": 1, "reason": "left_with_cards"},
        ]
    ]


@pytest.mark.parametrize(
    ("body", "code", "names"),
    [
        ({"seats": [{}]}, "bad_players", "2 to 8"),
        ({"seats": [{"bot": "clever"}] * 3}, "unknown_bot", "clever"),
        ({"preset": "posh"}, "unknown_preset", "posh"),
        ({"rules": {"nine_cut": True}}, "unknown_option", "nine_cut"),
        ({"rules": {"jokers": 3}}, "bad_option", "jokers"),
        ({"rounds": 0}, "out_of_range", "1 to 100"),
        ({"turn_seconds": 9}, "out_of_range", "10 to 86400"),
        ({"leader": 3}, "bad_leader", "0 to 2"),
        ({"deals": [[["S3"], ["S4"]]]}, "bad_deal", "each seat"),
        ({"deals": [[["S3"], ["S4"], ["S3"]]]}, "duplicate_card", "3♠"),
        ({"deals": STAGED["deals"] * 2}, "too_many_deals", "rounds"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(owner, body, code, names):
    reply = owner.post(GAMES, STAGED | body)
    assert outcome(reply) == (400, code)
    assert names in reply.json()["detail"]
    assert not Game.objects.exists()


def test_anyone_with_the_id_may_watch(game, stranger, anonymous):
    for client in (stranger, anonymous):
        view = client.get(game).json()
        assert (view["seat"], view["hand"], view["can_pass"]) == (None, [], False)
        assert client.get(game, {"seat": 0}).status_code == 403


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("moves/", {"action": "play", "cards": ["S3"]}),
        ("leave/", {}),
        ("start/", {}),
        ("rematch/", {}),
        ("allow-hints/", {"allowed": True}),
        ("seats/0/bot/", {}),
        ("seats/0/free/", {}),
        ("seats/0/away/", {"away": True}),
        ("seats/0/auto-pass/", {"on": True}),
    ],
)
def test_only_its_people_change_a_game(owner, stranger, anonymous, game, route, body):
    before = owner.get(game).json()
    assert anonymous.post(game + route, body).status_code == 401
    assert stranger.post(game + route, body).status_code == 403
    assert owner.get(game).json() == before


def test_the_host_deletes_a_game(owner, stranger, anonymous, game):
    assert [client.delete(game).status_code for client in (anonymous, stranger, owner)] == [
        401,
        403,
        204,
    ]
    assert outcome(owner.get(game)) == (404, "not_found")


def test_a_list_holds_only_the_callers_games(owner, stranger, anonymous, game):
    assert [row["names"] for row in owner.get(GAMES).json()["results"]] == [["Aki", "Ben", "Chie"]]
    assert stranger.get(GAMES).json()["results"] == []
    assert anonymous.get(GAMES).status_code == 401


def test_a_retry_with_its_version_is_safe(owner, game):
    move = next_move(owner.get(game).json())
    assert owner.post(f"{game}moves/", move).status_code == 201
    assert outcome(owner.post(f"{game}moves/", move)) == (409, "stale_version")


def test_an_illegal_move_says_why(owner):
    game = make(owner, deals=[[["S5", "H5", "S9"], ["H8", "C4", "D4"], ["CA"]]])
    owner.post(f"{game}moves/", {"action": "play", "cards": ["S5", "H5"]})
    single = owner.post(f"{game}moves/", {"action": "play", "cards": ["H8"]})
    assert single.json()["detail"] == "A pair is on the pile: play two cards."
    weak = owner.post(f"{game}moves/", {"action": "play", "cards": ["C4", "D4"]})
    assert outcome(weak) == (400, "too_weak")


def test_a_friend_joins_and_a_latecomer_finds_it_full(owner, stranger):
    game = make(owner, seats=[{"bot": "easy"}, {"bot": "easy"}, {}], bot_delay_ms=10_000)
    for _ in range(2):
        view = stranger.post(f"{game}join/", {"name": "Ben"}).json()
        assert (view["status"], view["seat"], view["hand"]) == ("playing", 2, ["CA", "JK"])
    assert outcome(owner.post(f"{game}join/", {"name": "Aki"})) == (409, "game_full")


def test_the_history_is_paged(owner, game, monkeypatch):
    monkeypatch.setattr(games_api, "HISTORY_PAGE", 2)
    for _ in range(3):
        owner.post(f"{game}moves/", next_move(owner.get(game).json()))
    first = owner.get(f"{game}moves/").json()
    second = owner.get(first["next"]).json()
    assert [entry["number"] for entry in first["results"] + second["results"]] == [1, 2, 3]
    assert second["next"] is None


def test_without_asgi_the_stream_sends_one_event_and_asks_for_a_retry(owner, game):
    reply = owner.get(f"{game}events/", {"seat": 1}, HTTP_ACCEPT="text/event-stream")
    retry, version, data = reply.text.strip().split("\n")
    view = owner.get(game, {"seat": 1}).json()
    assert (retry, version) == ("retry: 1000", f"id: {view['version']}")
    assert json.loads(data.removeprefix("data: ")) == view


def test_a_hint_is_on_against_bots(owner):
    game = make(owner, seats=[{"name": "Aki"}, {"bot": "easy"}, {"bot": "easy"}])
    hint = owner.get(f"{game}hint/").json()
    assert hint["detail"].endswith(".")
    move = {key: hint[key] for key in ("action", "cards", "ranks")}
    assert owner.post(f"{game}moves/", move).status_code == 201


def test_among_people_a_hint_needs_the_hosts_leave(owner, stranger, game):
    assert outcome(owner.get(f"{game}hint/")) == (403, "hints_off")
    owner.post(f"{game}allow-hints/", {"allowed": True})
    assert owner.get(f"{game}hint/").status_code == 200
    assert outcome(owner.get(f"{game}hint/", {"seat": 1})) == (409, "not_your_turn")
    assert outcome(stranger.get(f"{game}hint/")) == (403, "not_seated")


def test_a_move_takes_a_fixed_number_of_queries(owner, game, django_assert_num_queries):
    # The token, the game and its seats; then the move and the game, inside a savepoint.
    # Where rows can be locked, so is the evening's.
    with django_assert_num_queries(7 + connection.features.has_select_for_update):
        owner.post(f"{game}moves/", {"action": "play", "cards": ["S3"]})


def test_rule_sets_are_saved_by_name(owner, stranger):
    url = "/api/v1/daifugo/rule-sets/"
    owner.post(url, {"name": "Ours", "rules": {"coup": True}})
    saved = owner.post(url, {"name": "Ours", "preset": "party"}).json()
    assert owner.get(url).json()["results"] == [saved]
    assert (saved["rules"]["coup"], saved["rules"]["jokers"]) == (False, 2)
    assert stranger.delete(f"{url}{saved['id']}/").status_code == 403


def test_the_list_can_be_filtered_by_status(owner, monkeypatch):
    monkeypatch.setattr(NewestFirst, "page_size", 1)
    url = "/api/v1/daifugo/games/"
    tables = [[{"name": "Aki"}, other] for other in ({}, {"name": "Ben"}, {})]
    first, playing, last = (owner.post(url, {"seats": seats}).json()["id"] for seats in tables)

    def listed(address):
        page = owner.get(address).json()
        return [game["id"] for game in page["results"]] + (
            listed(page["next"]) if page["next"] else []
        )

    assert listed(f"{url}?status=waiting") == [last, first]
    assert listed(f"{url}?status=playing&status=waiting") == listed(url) == [last, playing, first]
    assert listed(f"{url}?status=finished") == []
    for query in ("status=over", "status=", "status=over&status=waiting", "state=waiting"):
        assert owner.get(f"{url}?{query}").status_code == 400
