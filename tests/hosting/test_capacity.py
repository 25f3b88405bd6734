import pytest

from config.core.hosting import capacity as limits
from config.core.hosting.capacity import Capacity, capacity
from daifugo.models import Status
from daifugo.services.games import rematch
from tests.support.clients import Visitor
from tests.support.evenings import play_round
from tests.support.played import new_game


def after(*seconds):
    process = Capacity()
    for each in seconds:
        process.note_move(each)
    return process


def test_it_is_full_when_a_tenth_of_many_moves_are_slow(monkeypatch):
    assert not after(*[5] * 199).is_full()
    assert not after(*[5] * 15, *[0.02] * 185).is_full()
    assert (process := after(*[0.2] * 25, *[0.02] * 175)).is_full()
    monkeypatch.setattr(limits, "SECONDS", 0)
    assert not process.is_full()


@pytest.mark.django_db
@pytest.mark.slow
def test_a_full_server_opens_no_table_and_plays_on(owner, settings, monkeypatch):
    settings.RATE_LIMITS = True
    games = "/api/v1/daifugo/games/"
    body = {"seats": [{"name": "Aki"}, {"name": "Ben"}]}
    view = owner.post(games, body).json()
    monkeypatch.setattr(capacity, "streams", limits.STREAMS)

    refused = owner.post(games, body)
    assert (refused.status_code, refused.json()["code"]) == (503, "server_full")
    assert "Games under way go on" in Visitor().post("/play/").text
    move = {"action": "play", "cards": view["legal_plays"][0]["cards"]}
    assert owner.post(f"{games}{view['id']}/moves/", move).status_code == 201


@pytest.mark.django_db
def test_a_full_server_lets_a_table_play_again(guest, settings, monkeypatch):
    game = new_game(guest, round_count=1)
    play_round(game)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(capacity, "streams", limits.STREAMS)
    assert rematch(game_id=game.pk, guest=guest).status == Status.PLAYING
