"""Unticking "Active" on a guest's page."""

import pytest
from django.contrib.auth.models import User

from config.core.errors import Refusal
from config.core.hosting import purging
from daifugo import engine
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.models import Status
from daifugo.selectors.games import get_current_game
from daifugo.selectors.integrity import differences
from daifugo.services import games, seats
from daifugo.services.evenings import host_actions
from daifugo.services.evenings.queueing import come_back, queue, sit_out
from daifugo.services.games import SeatPlan, create_game
from tests.support.admin import page_of, retyped, send
from tests.support.clubs import Circle
from tests.support.evenings import open_table, play_round, short_deals, wait


@pytest.fixture(autouse=True)
def _short_deals():
    with short_deals():
        yield


@pytest.fixture
def disable(admin_client):
    def untick(guest):
        fields = retyped(admin_client.get(page_of(guest)), {})
        del fields["is_active"]
        send(admin_client, page_of(guest), fields)
        assert not User.objects.get(pk=guest.pk).is_active

    return untick


def holders(game):
    return [seat.holder_id for seat in get_current_game(game.pk).players]


def test_a_bot_plays_their_turn_and_someone_else_hosts(disable):
    game, people = open_table(3)
    assert game.turn == 0
    disable(people["Aki"])
    table = get_current_game(game.pk)
    assert (table.evening.host, table.names[0]) == (people["Ben"], "Aki")
    assert holders(game) == [None, people["Ben"].pk, people["Chie"].pk]
    assert wait(table).move_count > table.move_count
    assert differences(get_current_game(game.pk)) == []


@pytest.mark.parametrize("is_host", [True, False])
def test_their_seat_in_a_waiting_room_opens(disable, guest, is_host):
    other = User.objects.create(username="guest-other")
    host, joiner = (guest, other) if is_host else (other, guest)
    plans = [SeatPlan(name="Aki"), SeatPlan(), SeatPlan()]
    room = create_game(host=host, seats=plans, rules=engine.Rules())
    seats.join(game_id=room.pk, guest=joiner, name="Ben")
    disable(guest)
    room = get_current_game(room.pk)
    assert (room.evening.host, room.status) == (other, Status.WAITING)
    assert [seat.guest_id for seat in room.players if not seat.is_open] == [other.pk]


def test_they_leave_the_queue_and_are_not_dealt_in(disable, guest):
    game, people = open_table(2)
    queue(game_id=game.pk, guest=guest, name="Rude")
    disable(guest)
    assert get_current_game(game.pk).evening.plan.queue == ()
    assert set(holders(play_round(game))) == {each.pk for each in people.values()}


def test_a_host_who_sits_out_hands_the_table_on(disable):
    game, people = open_table(3)
    sit_out(game_id=game.pk, guest=people["Aki"])
    play_round(game)
    disable(people["Aki"])
    assert get_current_game(game.pk).evening.host in (people["Ben"], people["Chie"])


def test_a_table_with_nobody_else_ends(disable):
    game, people = open_table(1, bots=["easy"])
    disable(people["Aki"])
    table = get_current_game(game.pk)
    assert (table.status, table.due_at) == (Status.ABANDONED, None)


@pytest.mark.parametrize("in_the_pause", [False, True])
def test_bots_do_not_play_on_while_the_only_other_person_sits_out(disable, in_the_pause):
    game, people = open_table(2, bots=["easy"], bot_delay_ms=800)
    sit_out(game_id=game.pk, guest=people["Ben"])
    if in_the_pause:
        assert play_round(game).paused
    disable(people["Aki"])
    table = get_current_game(game.pk) if in_the_pause else play_round(game)
    for _turn in range(12):
        wait(get_current_game(game.pk))
    table = get_current_game(game.pk)
    assert (table.rounds_before + len(table.results), table.evening.host) == (1, people["Ben"])
    come_back(game_id=game.pk, guest=people["Ben"], participant=game.participant_ids[1])
    wait(get_current_game(game.pk))
    assert people["Ben"].pk in holders(game)


@pytest.mark.parametrize(
    "again", [games.rematch, lambda **who: host_actions.play_more(**who, round_count=1)]
)
def test_a_finished_game_is_played_again_without_them(disable, again):
    game, people = open_table(3, round_count=1)
    play_round(game)
    disable(people["Ben"])
    assert people["Ben"].pk not in holders(again(game_id=game.pk, guest=people["Aki"]))


def test_a_club_cannot_draw_them_into_a_table(disable):
    circle = Circle(["Aki", "Ben"])
    disable(circle.guests["Ben"])
    with pytest.raises(Refusal, match="has disabled Ben"):
        draw_tables(**circle.by(), people=[1, 2])


def test_the_sweep_frees_seats_that_a_disabled_guest_still_holds(db):
    """As after a restart in the middle, or where an earlier release disabled them."""
    game, people = open_table(2)
    User.objects.filter(pk=people["Aki"].pk).update(is_active=False)
    purging.now(purging.steps_from(purging.leftovers))
    assert holders(game) == [None, people["Ben"].pk]
