import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from config.core.input.limits import GUESS_RATE
from config.core.models import Guesser
from daifugo.models import TableCode
from daifugo.services.evenings import table_codes
from tests.support.clients import Visitor
from tests.support.played import DEALS, FIRST_ROUND, after, new_game

pytestmark = pytest.mark.django_db

API = "/api/v1/daifugo/"


@pytest.fixture
def game(guest):
    return new_game(guest, deals=DEALS[:1], leader=0)


def code_of(client, game):
    return client.post(f"{API}games/{game.pk}/code/").json()["code"]


def find(client, code, **extra):
    return client.get(f"{API}tables/", {"code": code}, **extra)


def test_a_code_shown_in_the_waiting_room_leads_a_friend_there():
    host, friend = Visitor(), Visitor()
    room = host.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"}).url
    shown = host.post(f"{room}code/").text
    assert "testserver/join<" in shown
    spoken = re.search(r"\d{3} \d{3}", shown)[0]
    full_width = spoken.translate({ord(c): ord(c) + 0xFEE0 for c in "0123456789"})
    for typed in (spoken, spoken.replace(" ", "-"), full_width):
        assert friend.post("/join/", {"code": typed}).url == room
    assert "is six digits" in friend.post("/join/", {"code": spoken[1:]}).text


def test_only_someone_at_the_table_gets_its_code_and_it_shows_no_hand(game, owner, stranger):
    assert stranger.post(f"{API}games/{game.pk}/code/").status_code == 403
    assert code_of(owner, game) == code_of(owner, game)
    view = find(stranger, code_of(owner, game)).json()
    assert (view["id"], view["hand"]) == (str(game.pk), [])


def test_a_code_ends_with_its_hour_and_with_its_table(game, owner, anonymous):
    old = code_of(owner, game)
    TableCode.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert find(anonymous, old).status_code == 404
    new = code_of(owner, game)
    assert find(anonymous, new).status_code == 200
    after(game, *FIRST_ROUND)
    assert find(anonymous, new).status_code == 404
    assert owner.post(f"{API}games/{game.pk}/code/").status_code == 409


def test_two_tables_never_share_a_code(guest, game, owner, monkeypatch):
    draws = iter(["111111", "111111", "222222"])
    other = new_game(guest)
    monkeypatch.setattr(table_codes.SYSTEM_RANDOM, "choices", lambda *_, **__: next(draws))
    assert [code_of(owner, game), code_of(owner, other)] == ["111111", "222222"]


def test_wrong_guesses_are_limited_and_right_ones_are_free(game, owner, anonymous, settings):
    settings.RATE_LIMITS = True
    right, at_once = code_of(owner, game), GUESS_RATE[0]
    wrong = f"{(int(right) + 1) % 10**6:06}"

    def statuses(code, times):
        return [find(anonymous, code, REMOTE_ADDR="192.0.2.6").status_code for _ in range(times)]

    assert statuses(right, at_once + 1) == [200] * (at_once + 1)
    assert statuses(wrong, at_once + 1) == [404] * at_once + [429]
    assert statuses(right, 1) == [429]
    page = Visitor(REMOTE_ADDR="192.0.2.6").post("/join/", {"code": right})
    assert "Too many wrong codes" in page.text


def test_wrong_guesses_are_forgiven_in_time_and_then_forgotten(db, anonymous, settings):
    def guess(address="192.0.2.6"):
        return find(anonymous, "000000", REMOTE_ADDR=address)

    def wait(minutes):
        Guesser.objects.update(forgiven_at=F("forgiven_at") - timedelta(minutes=minutes))

    settings.RATE_LIMITS = True
    *_, refused = [guess() for _ in range(GUESS_RATE[0] + 3)]
    assert 0 < int(refused["Retry-After"]) <= 60
    wait(1)
    assert [guess().status_code for _ in range(2)] == [404, 429]
    wait(GUESS_RATE[0] + 1)
    assert guess("192.0.2.7").status_code == 404
    assert "192.0.2" not in Guesser.objects.get().digest
