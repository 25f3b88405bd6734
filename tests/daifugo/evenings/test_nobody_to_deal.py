"""An evening that has had a person never deals without one."""

import pytest

from config.core.accounts.guests import delete_guest, disable_guest
from config.core.errors import Conflict
from daifugo.models import Status
from daifugo.selectors.games import get_current_game
from daifugo.selectors.integrity import differences
from daifugo.services import games, seats
from daifugo.services.evenings import host_actions, pauses
from daifugo.services.evenings.queueing import queue, sit_out
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import api_client
from tests.support.evenings import RULES, open_table, play_round, wait

pytestmark = pytest.mark.django_db

PACES = pytest.mark.parametrize(
    "pace",
    [{"bot_delay_ms": 800}, {"bot_delay_ms": 0}, {"round_count": 5}],
    ids=["with pauses", "instant", "fixed length"],
)


def deserted(**pace):
    game, people = open_table(1, bots=["easy"], **pace)
    sit_out(game_id=game.pk, guest=people["Aki"])
    return wait(play_round(game)), people["Aki"]


@PACES
def test_the_table_waits_for_its_only_person_and_deals_when_they_are_back(pace):
    game, aki = deserted(**pace)
    assert (game.paused, game.due_at, game.rounds_played, differences(game)) == (True, None, 1, [])
    with pytest.raises(Conflict, match="Everyone is sitting out"):
        pauses.deal_now(game_id=game.pk, guest=aki)
    assert pauses.get_ready(game_id=game.pk, guest=aki).paused
    game = queue(game_id=game.pk, guest=aki, name="Aki")
    game = wait(game) if game.has_pauses else game
    assert (game.round, game.paused, game.seats_of(aki)) == (2, False, [0])


@PACES
@pytest.mark.parametrize("going", [delete_guest, disable_guest])
def test_bots_do_not_play_on_when_one_sits_out_and_the_other_goes(pace, going, guest):
    game, people = open_table(2, **pace)
    sit_out(game_id=game.pk, guest=people["Aki"])
    game = play_round(game)
    game = wait(game) if game.paused else game
    going(guest=people["Ben"])
    game = wait(play_round(game))
    assert (game.paused, game.due_at, game.rounds_played) == (True, None, 2)
    queue(game_id=game.pk, guest=guest, name="Emi")
    assert "Emi" in (wait(game) if game.has_pauses else get_current_game(game.pk)).names


def test_sitting_out_in_a_pause_stops_its_clock():
    game, people = open_table(1, bots=["easy"], bot_delay_ms=800)
    assert play_round(game).deadline
    assert sit_out(game_id=game.pk, guest=people["Aki"]).deadline is None


def test_a_waiting_table_ends_if_the_host_cuts_it_short():
    game, aki = deserted()
    assert host_actions.change_evening(game_id=game.pk, guest=aki, round_count=1).is_over


def test_a_host_who_was_sitting_out_is_dealt_in_when_they_play_on_or_again():
    game, people = open_table(2)
    aki = people["Aki"]
    sit_out(game_id=game.pk, guest=aki)
    seats.leave(game_id=play_round(game).pk, guest=people["Ben"])
    host_actions.stop(game_id=game.pk, guest=aki)
    assert games.rematch(game_id=game.pk, guest=aki).seats_of(aki)
    assert host_actions.play_more(game_id=game.pk, guest=aki, round_count=None).seats_of(aki)


def test_a_host_who_only_watches_cannot_play_on_without_those_who_sit_out(guest, stranger):
    game = create_game(host=guest, seats=[SeatPlan(), SeatPlan(bot="easy")], rules=RULES)
    stranger.post(f"/api/v1/daifugo/games/{game.pk}/join/", {"name": "Ben"})
    stranger.post(f"/api/v1/daifugo/games/{game.pk}/sit-out/")
    assert play_round(game).status == Status.FINISHED
    reply = api_client(guest).post(f"/api/v1/daifugo/games/{game.pk}/more/", {"rounds": 1})
    assert (reply.status_code, reply.json()["code"]) == (409, "nobody_to_deal")


def test_bots_alone_play_on(guest):
    bots = [SeatPlan(bot="easy")] * 2
    game = create_game(host=guest, seats=bots, rules=RULES, round_count=None, bot_delay_ms=0)
    assert play_round(play_round(game)).round == 3
    host_actions.stop(game_id=game.pk, guest=guest)
    assert host_actions.play_more(game_id=game.pk, guest=guest, round_count=1).turn is not None


def test_a_disabled_guest_is_not_seated_again():
    game, people = open_table(3, round_count=1)
    play_round(game)
    disable_guest(guest=people["Ben"])
    asked = {"game_id": game.pk, "guest": people["Aki"]}
    for again in (games.rematch(**asked), host_actions.play_more(**asked, round_count=1)):
        assert not again.seats_of(people["Ben"])
        assert again.seats_of(people["Chie"])
