"""The next round waits for the tap of a person at the table's page, and for nobody else."""

import pytest

from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services import seats
from daifugo.services.evenings import queueing
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor, api_client
from tests.support.evenings import RULES, wait

pytestmark = pytest.mark.django_db

BOT = SeatPlan(bot="easy")


@pytest.fixture
def aki():
    return Visitor()


def one_play_from_the_end(aki, rival=BOT, **options):
    seated = [SeatPlan(name="Aki"), rival]
    options = {"round_count": 3, "deals": [[["S4"], ["H5"]]], "leader": 0} | options
    return create_game(host=aki.guest, seats=seated, rules=RULES, **options)


def go_out(aki, **options):
    game = one_play_from_the_end(aki, **options)
    move = {"action": "play", "cards": "S4", "seat": 0, "version": game.version}
    aki.post(f"/games/{game.pk}/move/", move)
    return get_game(game.pk)


@pytest.mark.parametrize(
    "options", [{}, {"round_count": None}, {"bot_delay_ms": 0}, {"rival": SeatPlan(name="Ben")}]
)
def test_nothing_is_dealt_until_the_tap(aki, options):
    game = wait(go_out(aki, **options), 600)
    assert (game.paused, game.deadline, differences(game)) == (True, None, [])
    for address in ("", "panels/result/"):
        assert "Next round</button>" in aki.get(f"/games/{game.pk}/{address}").text
    for _ in range(2):
        aki.post(f"/games/{game.pk}/ready/")
    assert get_game(game.pk).round == 2


def test_a_program_is_not_waited_for_even_where_a_page_has_played(aki):
    game = one_play_from_the_end(aki)
    game.played_on_page = True
    game.save()
    move = {"action": "play", "cards": ["S4"], "version": game.version}
    reply = api_client(aki.guest).post(f"/api/v1/daifugo/games/{game.pk}/moves/", move, "json")
    assert (reply.json()["round"], reply.json()["phase"]) == (2, "exchange")


def test_friends_do_not_wait_for_a_tap(aki, guest):
    assert go_out(aki, rival=SeatPlan(name="Ben", guest=guest)).round == 2


def test_the_last_round_ends_the_game_at_once(aki):
    assert go_out(aki, round_count=1).is_over


def test_a_tap_that_never_comes_leaves_nothing_stuck(aki):
    assert wait(go_out(aki), 3600).round == 2


def test_a_friend_who_comes_is_not_kept_waiting(aki, guest):
    game = go_out(aki)
    queueing.queue(game_id=game.pk, guest=guest, name="Ben")
    assert "Ben" in wait(game, 9).names


def test_a_stand_in_plays_on(aki):
    game = go_out(aki)
    seats.set_away(game_id=game.pk, guest=aki.guest, seat=0, away=True)
    assert wait(game, 9).round == 2


def test_leaving_in_the_pause_ends_the_game(aki):
    game = go_out(aki)
    seats.leave(game_id=game.pk, guest=aki.guest)
    assert get_game(game.pk).is_over
