"""Who is called to a table, and when. `test_pushes` follows a call to the push service."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest, delete_guest
from config.core.push.subscriptions import subscribe
from daifugo import engine
from daifugo.models import Call
from daifugo.services import deleting, games, push, seats
from daifugo.services.branches import branch
from daifugo.services.games import SeatPlan
from daifugo.services.moves import make_move
from tests.support.clients import device_of
from tests.support.played import played_out

pytestmark = pytest.mark.django_db


@pytest.fixture
def ben(push_service):
    guest = create_guest()
    subscribe(device=device_of(guest), language="en", **push_service.new_browser().fields)
    return guest


def table(host, ben, hands=(["S4", "S9"], ["S5", "S6"]), **options):
    game = games.create_game(
        host=host,
        seats=[SeatPlan(name="Aki"), SeatPlan()],
        rules=engine.PRESETS["basic"].rules,
        deals=[hands],
        leader=0,
        **options,
    )
    return seats.join(game_id=game.pk, guest=ben, name="Ben") if ben else game


def play(game, guest, card):
    game = make_move(game_id=game.pk, guest=guest, move=engine.Move.read("play", [card], []))
    push.call_players(game_ids=[game.pk])
    return game


def due(watching=(), after=push.GRACE):
    return list(push.claim_calls(watching=watching, now=timezone.now() + after))


def said(**when):
    return [(guest, str(notice.title), notice.body, notice.path) for guest, notice in due(**when)]


def test_a_turn_is_called_once_after_a_grace(guest, ben):
    game = play(table(guest, ben), guest, "S4")
    assert said(after=-timedelta(minutes=1)) == []
    assert said() == [(ben.pk, "Your turn", "Aki", f"/games/{game.pk}/")]
    push.call_players(game_ids=[game.pk])
    assert said() == []
    play(game, ben, "S5")
    assert said() == []  # Aki has not asked for pushes.


def test_each_turn_is_called_and_lasts_as_long_as_its_clock(guest, ben):
    game = table(guest, ben, (["S3", "S6", "SK"], ["S5", "S9"]), turn_seconds=60)
    play(game, guest, "S3")
    assert len(due()) == 1
    play(game, ben, "S5")
    play(game, guest, "S6")
    [(_, notice)] = due()
    assert timedelta(0) < notice.lifetime < timedelta(seconds=60)


def test_a_turn_that_another_process_shows_is_never_sent(guest, ben):
    game = play(table(guest, ben), guest, "S4")
    assert said(watching={(game.pk, ben.pk)}, after=timedelta(0)) == []
    assert said() == []


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game, ben: play(game, ben, "S5"),
        lambda game, ben: seats.set_away(game_id=game.pk, guest=ben, seat=1, away=True),
        lambda game, ben: seats.leave(game_id=game.pk, guest=ben),
        lambda game, ben: deleting.remove_game(game_id=game.pk),
        lambda game, ben: delete_guest(guest=ben),
    ],
)
def test_a_turn_that_has_gone_is_not_sent(guest, ben, meanwhile):
    game = play(table(guest, ben), guest, "S4")
    assert Call.objects.count() == 1
    meanwhile(game, ben)
    assert said() == []


def test_a_pass_that_the_server_makes_is_no_turn(guest, ben):
    game = table(guest, ben)
    seats.set_auto_pass(game_id=game.pk, guest=ben, seat=1, on=True)
    play(game, guest, "S9")
    assert said() == []


def test_an_open_table_is_called_once_to_those_who_asked(guest, ben):
    game = table(guest, None)
    for expected in ([(ben.pk, "The table is open", "Fridays · Aki", f"/games/{game.pk}/")], []):
        push.call_to_table(game=game, guest_ids=[guest.pk, ben.pk], place="Fridays")
        assert said() == expected


def test_a_rematch_calls_whoever_is_awaited(guest, ben):
    game = play(table(guest, ben, (["S4"], ["S5"])), guest, "S4")
    again = games.rematch(game_id=game.pk, guest=guest)
    push.call_players(game_ids=[game.pk, again.pk])
    title = "Your turn" if again.turn == 1 else "The table is open"
    assert said() == [(ben.pk, title, "Aki", f"/games/{again.pk}/")]


def test_a_practice_table_calls_nobody(guest, ben):
    practice = branch(game_id=played_out(guest).pk, guest=ben, after_move=0)
    assert practice.players[practice.turn].guest == ben
    push.call_players(game_ids=[practice.pk])
    assert said() == []
