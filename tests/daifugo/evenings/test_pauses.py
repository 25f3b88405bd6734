from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.errors import Conflict, Forbidden
from daifugo import engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.visibility import GameView
from daifugo.services import due_turns
from daifugo.services.evenings import pauses
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.evenings.queueing import queue
from daifugo.services.moves import make_move
from tests.support.evenings import open_table, play_round, wait

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    game, people = open_table(2, bots=["easy"], bot_delay_ms=800)
    return play_round(game), people["Aki"], people["Ben"]


def test_nothing_is_dealt_until_the_pause_has_run_out(table):
    game, aki, _ = table
    view = GameView.of(game, aki).to_json()
    assert (view["status"], view["phase"], view["turn"]) == ("playing", "pause", None)
    assert (game.rounds.count(), differences(game)) == (1, [])
    with pytest.raises(Conflict):
        make_move(game_id=game.pk, guest=aki, move=engine.PASS)
    assert wait(game, 2).paused
    assert (wait(game, 9).round, game.rounds.count()) == (2, 2)


@pytest.mark.parametrize("options", [{"bot_delay_ms": 0}, {"bot_delay_ms": 800, "round_count": 2}])
def test_other_games_deal_at_once(options):
    assert play_round(open_table(2, **options)[0]).round == 2


def test_what_is_asked_in_the_pause_holds_in_the_next_round(table, guest):
    game, aki, _ = table
    queue(game_id=game.pk, guest=guest, name="Emi")
    change_evening(game_id=game.pk, guest=aki, rules=engine.Rules(five_skip=True))
    game = wait(game)
    assert (game.names[-1], game.parsed_rules.five_skip, game.rounds_before) == ("Emi", True, 1)


def test_it_ends_when_every_person_is_ready(table):
    game, aki, ben = table
    assert pauses.get_ready(game_id=game.pk, guest=aki).paused
    assert pauses.get_ready(game_id=game.pk, guest=ben).round == 2
    assert pauses.get_ready(game_id=game.pk, guest=ben).round == 2
    assert len(pauses.unready(play_round(game))) == 2


def test_the_host_holds_it_even_when_its_end_has_been_claimed(table):
    game, aki, ben = table
    turn = due_turns.claim(game=game, now=game.due_at)
    with pytest.raises(Forbidden):
        pauses.hold(game_id=game.pk, guest=ben, on=True)
    pauses.hold(game_id=game.pk, guest=aki, on=True)
    assert due_turns.land(decision=due_turns.decide(turn=turn)) is None
    for guest in (aki, ben):
        pauses.get_ready(game_id=game.pk, guest=guest)
    assert wait(game).paused
    game = pauses.deal_now(game_id=game.pk, guest=aki)
    assert (game.round, game.evening.held) == (2, False)


def test_a_host_who_walks_off_holds_the_table_for_a_minute(table):
    game, aki, ben = table
    pauses.hold(game_id=game.pk, guest=aki, on=True)
    with pytest.raises(Forbidden):
        pauses.deal_now(game_id=game.pk, guest=ben)
    Game.objects.update(turn_began=timezone.now() - timedelta(minutes=1))
    assert pauses.deal_now(game_id=game.pk, guest=ben).round == 2


def test_a_length_that_has_been_reached_ends_the_game_after_the_pause(table):
    game, aki, _ = table
    change_evening(game_id=game.pk, guest=aki, round_count=1)
    assert differences(get_game(game.pk)) == []
    assert (wait(game).status, differences(get_game(game.pk))) == (Status.FINISHED, [])
