"""The limits that pages and REST share."""

import json
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError
from django.test import Client, RequestFactory

from config.core.errors import TooFast
from config.core.input import limits
from config.core.text import phrase
from config.core.web import rates
from tests.support.clients import Visitor
from tests.support.played import DEALS, new_game
from tests.support.playing import PEOPLE, next_move

JUDGE = "/api/v1/poker/judge/"


@pytest.fixture
def clock(monkeypatch, settings):
    """Rate limits are on, from full buckets, and time stands still until the test moves it."""
    settings.RATE_LIMITS = True
    for rate in (rates.requests, rates.uploads, rates.new_guests):
        monkeypatch.setattr(rate, "_buckets", type(rate._buckets)())
    monkeypatch.setattr(rates, "time", mock.Mock(**{"monotonic.return_value": 0.0}))
    return rates.time.monotonic


def request_from(address, forwarded=None):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    return RequestFactory().get("/", REMOTE_ADDR=address, headers=headers)


@pytest.mark.parametrize(
    ("proxies", "direct", "forwarded", "client"),
    [
        (0, "192.0.2.1", None, "192.0.2.1"),
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "127.0.0.1", "198.51.100.7", "198.51.100.7"),
        (1, "127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (2, "127.0.0.1", "203.0.113.9, 198.51.100.7, 192.0.2.1", "198.51.100.7"),
        (2, "127.0.0.1", "198.51.100.7", "198.51.100.7"),
        (1, "127.0.0.1", None, "127.0.0.1"),
        (1, "127.0.0.1", "unknown", "127.0.0.1"),
        (0, "2001:db8:1:2:3:4:5:6", None, "2001:db8:1:2::"),
        (0, "::ffff:192.0.2.1", None, "192.0.2.1"),
    ],
)
def test_only_our_own_proxies_are_believed(settings, proxies, direct, forwarded, client):
    settings.NUM_PROXIES = proxies
    assert rates.client_address(request_from(direct, forwarded)) == client


def test_a_rate_allows_a_burst_and_then_its_pace_to_each_address(clock):
    rate, asker = rates.Rate(3, 0.5, phrase("Slower.")), request_from("192.0.2.1")
    for now, allowed in [(0, 3), (2, 1), (1000, 3)]:
        clock.return_value = now
        for _ in range(allowed):
            rate.spend(asker)
        with pytest.raises(TooFast) as caught:
            rate.spend(asker)
        assert caught.value.seconds == 2
    rate.spend(request_from("192.0.2.2"))


def test_pages_and_rest_spend_from_one_allowance(clock, monkeypatch, client, settings, db):
    monkeypatch.setattr(rates.requests, "at_once", 2)
    assert [client.get(path).status_code for path in ("/", "/api/v1/cards/")] == [200, 200]
    page, rest = client.get("/"), client.get("/api/v1/cards/")
    assert (page.status_code, page["Retry-After"]) == (429, "1")
    assert "Too many requests" in page.text
    assert (rest.status_code, rest.json()["code"]) == (429, "too_fast")
    assert client.get("/health/").status_code == 200
    settings.RATE_LIMITS = False
    assert client.get("/").status_code == 200


def test_moves_that_are_made_cost_nothing(clock, monkeypatch, owner):
    monkeypatch.setattr(rates.requests, "at_once", 2)
    view = owner.post("/api/v1/daifugo/games/", {"seats": PEOPLE}).json()
    moves = f"/api/v1/daifugo/games/{view['id']}/moves/"
    while view["status"] == "playing":
        view = owner.post(moves, next_move(view)).json()
    assert [owner.post(moves, {"action": "pass"}).status_code for _ in range(2)] == [409, 429]


def test_moves_from_the_page_cost_nothing_either(clock, monkeypatch, db):
    visitor = Visitor()
    game = new_game(visitor.guest, deals=DEALS[:1], leader=0)
    monkeypatch.setattr(rates.requests, "at_once", 1)
    url, move = f"/games/{game.pk}/move/", {"action": "play", "cards": "S4", "seat": 0}
    statuses = [visitor.post(url, move | {"version": game.version}).status_code for _ in range(3)]
    assert statuses == [200, 409, 429]


def test_new_guests_are_limited_on_pages_and_rest(clock, monkeypatch, anonymous, db):
    monkeypatch.setattr(rates.new_guests, "at_once", 2)
    known = Visitor()
    assert known.post("/play/").status_code == 302
    assert anonymous.post("/api/v1/guests/").status_code == 201
    refused = anonymous.post("/api/v1/guests/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "5")
    assert Visitor().post("/play/").status_code == 429
    assert known.post("/play/").status_code == 302
    assert User.objects.count() == 2


def test_uploads_are_limited_by_their_size(clock, monkeypatch, anonymous):
    monkeypatch.setattr(rates.uploads, "at_once", 150)
    marks = {"marks": "X" + " " * 90}
    sent = [anonymous.post("/api/v1/bowling/score/", marks).status_code for _ in range(2)]
    assert sent == [200, 429]


@pytest.mark.parametrize("path", [JUDGE, "/poker/", "/admin/login/"])
def test_a_body_over_the_limit_is_413_everywhere(client, path):
    reply = client.post(path, b"x" * (limits.BODY_BYTES + 1), "application/json")
    assert reply.status_code == 413
    assert "A request may hold at most 2 MB." in reply.text


@pytest.mark.parametrize(
    ("depth", "code"),
    [(limits.JSON_DEPTH, "invalid"), (limits.JSON_DEPTH + 1, "too_deep"), (20_000, "too_deep")],
)
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_json_may_nest_only_so_deep(client, depth, code, opening, closing):
    body = '{"hands":' + opening * (depth - 1) + "1" + closing * (depth - 1) + "}"
    reply = client.post(JUDGE, body, "application/json")
    assert (reply.status_code, reply.json()["code"]) == (400, code)


def test_brackets_in_text_are_not_nesting(client):
    hands = [{"name": "[" * 25, "cards": "2H 3D 5S 9C KD"}, {"cards": "2C 3H 4S 8C AH"}]
    assert client.post(JUDGE, json.dumps({"hands": hands}), "application/json").status_code == 200


def test_admin_locks_out_an_address_after_five_failures(db):
    User.objects.create_superuser("admin", password="right")

    def log_in(password, address="192.0.2.1"):
        form = {"username": "admin", "password": password}
        return Client(REMOTE_ADDR=address).post("/admin/login/", form)

    assert [log_in("wrong").status_code for _ in range(5)] == [200] * 4 + [429]
    assert "try again in 15 minutes" in log_in("right").text
    assert log_in("right", "192.0.2.2").status_code == 302


def test_an_unknown_host_name_is_told_which_setting_to_change(client):
    reply = client.get("/", headers={"Host": "elsewhere.example"})
    assert reply.status_code == 400
    assert "ALLOWED_HOSTS" in reply.text


def test_health_answers_a_probe_under_any_name_and_without_https(client, settings, db):
    settings.SECURE_SSL_REDIRECT = True
    reply = client.get("/health/", headers={"Host": "192.0.2.1"})
    assert (reply.status_code, reply.json()) == (200, {"status": "ok"})


@pytest.mark.parametrize("path", ["/health/", "/games/", "/bowling/", "/api/v1/daifugo/games/"])
def test_a_failing_database_is_503(db, path):
    visitor = Visitor()
    failure = OperationalError("connection refused")
    with mock.patch("django.db.backends.utils.CursorWrapper.execute", side_effect=failure):
        reply = visitor.get(path)
    assert reply.status_code == 503
    assert "The database is out of reach." in reply.text
