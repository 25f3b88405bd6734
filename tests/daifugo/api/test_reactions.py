from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.errors import TooFast
from daifugo.models import Reaction, Stamp
from daifugo.pages.table.stamps import FACES
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.reactions import react
from tests.support.played import new_game, played_out


def address(game, route="reactions/"):
    return f"/api/v1/daifugo/games/{game.pk}/{route}"


def test_a_stamp_changes_nothing_in_the_view(guest, owner):
    game = new_game(guest)
    before = owner.get(address(game, "")).json()
    reply = owner.post(address(game), {"stamp": "nice", "seat": 1})
    assert (reply.status_code, reply.json()) == (201, {"seat": 1, "stamp": "nice"})
    assert owner.get(address(game, "")).json() == before


def test_every_stamp_has_a_face_and_can_be_sent_after_the_game(guest, owner):
    game = played_out(guest, players=2, deals=[[["S4"], ["S5"]]])
    assert list(FACES) == list(Stamp)
    assert {owner.post(address(game), {"stamp": each}).status_code for each in Stamp} == {201}


def test_only_a_seated_player_sends_and_only_from_the_list(guest, owner, stranger, anonymous):
    game, nice = new_game(guest), {"stamp": "nice"}
    assert anonymous.post(address(game), nice).status_code == 401
    assert stranger.post(address(game), nice).json()["code"] == "not_seated"
    assert owner.post(address(game), nice | {"seat": 5}).json()["code"] == "not_your_seat"
    refused = owner.post(address(game), {"stamp": "<b>you lose"})
    assert refused.status_code == 400
    assert "nice, wow" in refused.json()["fields"]["stamp"][0]
    room = create_game(
        host=guest, seats=[SeatPlan(name="Aki"), SeatPlan()], rules=game.parsed_rules
    )
    assert owner.post(address(room), nice).json()["code"] == "not_started"
    assert not Reaction.objects.exists()


def test_each_seat_has_three_stamps_in_ten_seconds_and_old_ones_are_not_kept(guest, settings):
    settings.RATE_LIMITS = True
    game, start = new_game(guest), timezone.now()

    def send(seconds, seat=0):
        now = start + timedelta(seconds=seconds)
        react(game_id=game.pk, guest=guest, stamp="wow", seat=seat, now=now)

    for seconds in (0, 1, 2):
        send(seconds)
    with pytest.raises(TooFast) as refusal:
        send(3)
    assert refusal.value.seconds == 7
    send(3, seat=1)
    send(10)
    send(60)
    assert Reaction.objects.count() == 1


def test_a_page_that_polls_hears_fresh_stamps_and_a_program_hears_none(guest, owner, client):
    game, earlier = new_game(guest), timezone.now() - timedelta(seconds=8)
    react(game_id=game.pk, guest=guest, stamp="oops", now=earlier)
    react(game_id=game.pk, guest=guest, stamp="thanks", now=earlier + timedelta(seconds=9))
    heard = client.get(f"/games/{game.pk}/events/").text
    assert heard.count("event: stamp") == heard.count('"stamp": "thanks"') == 1
    assert "thanks" not in owner.get(address(game, "events/")).text
