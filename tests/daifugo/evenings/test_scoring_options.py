"""Options that look beyond one round: the bonus, the target, the tie-break and the seating."""

import pytest

from daifugo import engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.sheets import sheet_of, standings_of
from daifugo.services.evenings import host_actions, queueing
from tests.support.clients import api_client
from tests.support.evenings import last_order, open_table, play_round, short_deals, titled

pytestmark = pytest.mark.django_db
API = "/api/v1/daifugo/"


@pytest.fixture(autouse=True)
def quick_rounds():
    with short_deals():
        yield


def table(people=3, rounds=None, delay=0, **options):
    rules = engine.Rules(**options)
    game, guests = open_table(people, rules=rules, round_count=rounds, bot_delay_ms=delay)
    return game, guests["Aki"]


def firsts(game):
    """First place's points in each round of the evening, every game of which must be sound."""
    games = Game.objects.filter(evening=game.evening_id).order_by("number")
    assert [found for each in games for found in differences(each)] == []
    return [places[0]["points"] for each in games for places in each.results]


def imported_again(game, guest):
    client = api_client()
    client.force_authenticate(guest)
    record = client.get(f"{API}games/{game.pk}/record/").json()
    reply = client.post(f"{API}records/", record)
    assert reply.status_code == 201, reply.text
    return get_game(reply.json()["id"])


def test_the_bonus_is_paid_at_each_end_and_playing_on_keeps_it():
    game, host = table(rounds=2, last_round_bonus=5)
    play_round(play_round(game))
    game = play_round(host_actions.play_more(game_id=game.pk, guest=host, round_count=1))
    assert firsts(game) == firsts(imported_again(game, host)) == [3, 8, 8]


def test_stopping_early_earns_no_bonus():
    game, host = table(rounds=2, last_round_bonus=5)
    game = host_actions.stop(game_id=play_round(game).pk, guest=host)
    assert firsts(game) == firsts(imported_again(game, host)) == [3]


def test_the_bonus_follows_the_length_in_force_across_a_change_of_seats():
    game, host = table(4, rounds=5, last_round_bonus=5)
    queueing.deal_out(game_id=game.pk, guest=host, participant=game.participant_ids[3])
    game = play_round(game)
    host_actions.change_evening(game_id=game.pk, guest=host, round_count=1)
    assert firsts(play_round(game)) == [4, 8]


@pytest.mark.parametrize("delay", [0, 800])
def test_the_target_ends_play_at_once_and_only_when_it_is_crossed(delay):
    game, host = table(delay=delay, target_points=3, points=(3,))
    game = play_round(game)
    assert (game.status, firsts(game)) == (Status.FINISHED, [3])
    more = host_actions.play_more(game_id=game.pk, guest=host, round_count=3)
    before, game = more.points, play_round(more)
    had_reached_it = before[game.results[0][0]["seat"]] == 3
    assert game.status == (Status.PLAYING if had_reached_it else Status.FINISHED)


@pytest.mark.parametrize(("tie_break", "places"), [("share", [1, 1, 1]), ("firsts", [1, 2, 3])])
def test_equal_totals(tie_break, places):
    game = play_round(table(rounds=1, points=(0,), tie_break=tie_break)[0])
    lines = sheet_of(game).lines
    assert [line.place for line in lines] == [each.place for each in standings_of(game)] == places
    assert tie_break == "share" or [str(line.who) for line in lines] == last_order(game)


def test_the_new_order_holds_across_a_change_and_overrides_the_hosts():
    game, host = table(4, reseat=True, exchange="one", rich_give="weakest")
    assert game.state.order == (0, 1, 2, 3)
    host_actions.change_evening(game_id=game.pk, guest=host, order=game.participant_ids[::-1])
    following = play_round(game)
    going_round = [following.names[seat] for seat in following.state.order]
    assert going_round == titled(following) == last_order(game) != following.names
    following = host_actions.stop(game_id=play_round(following).pk, guest=host)
    assert firsts(following) == firsts(imported_again(following, host))
