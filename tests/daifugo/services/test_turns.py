from datetime import timedelta
from random import Random
from unittest.mock import Mock

import pytest
from django.utils import timezone

from config.core.errors import Refusal
from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services import due_turns, seats
from daifugo.services.due_turns import caught_up_game, take_due_turn
from daifugo.services.games import SeatPlan, create_game
from tests.support.played import DEALS, FIRST_ROUND, after, new_game

SECOND = timedelta(seconds=1)


def against(bot, guest, leader=1, **options):
    plans = [SeatPlan(name="Aki"), SeatPlan(bot=bot)]
    options = {"deals": DEALS[:1]} | options
    return create_game(host=guest, seats=plans, rules=engine.rules_for(), leader=leader, **options)


def when_due(game):
    return take_due_turn(game=game, now=game.due_at)


@pytest.mark.parametrize("bot", bots.BOTS)
def test_a_bot_moves_when_its_delay_is_up_and_not_before(guest, bot, caplog):
    game = against(bot, guest, bot_delay_ms=5000)
    assert take_due_turn(game=game, now=game.due_at - SECOND) is None
    assert when_due(game).recent[-1]["seat"] == 1
    assert caplog.text == ""


@pytest.mark.parametrize(("bot", "moves"), [("master", 0), ("hard", 1)])
def test_only_master_waits_for_the_compiler(guest, monkeypatch, bot, moves):
    monkeypatch.setattr(due_turns.compiler, "is_done", lambda: False)
    game = against(bot, guest)
    when_due(game)
    assert get_game(game.pk).move_count == moves


def test_without_numba_master_is_refused_and_one_that_was_seated_is_shown_as_hard(
    guest, monkeypatch
):
    game = against("master", guest)
    monkeypatch.setattr(due_turns.compiler, "_installed", False)
    with pytest.raises(Refusal, match="cannot run Numba"):
        against("master", guest)
    assert when_due(game) is None
    game = when_due(get_game(game.pk))
    assert (game.move_count, game.players[1].bot) == (1, "hard")


def test_a_due_turn_is_taken_once(guest):
    game = against("easy", guest)
    assert when_due(game)
    assert when_due(game) is None
    assert game.moves.count() == 1


def test_a_claim_that_is_never_finished_runs_out(guest, monkeypatch):
    game = against("easy", guest)
    with monkeypatch.context() as dying:
        dying.setattr(due_turns, "apply_move", lambda **_: None)
        when_due(game)
    claimed = get_game(game.pk)
    assert claimed.due_at == game.due_at + due_turns.LEASE
    assert when_due(claimed).move_count == 1


def decided(game):
    return due_turns.decide(turn=due_turns.claim(game=game, now=game.due_at))


def test_changes_of_settings_never_cost_a_bot_its_move(guest, caplog):
    game = against("normal", guest)
    seats.set_auto_pass(game_id=game.pk, guest=guest, seat=0, on=True)
    decision = decided(game)
    seats.set_auto_pass(game_id=game.pk, guest=guest, seat=0, on=False)
    assert due_turns.land(decision=decision).move_count == 1
    assert due_turns.land(decision=decision) is None
    assert differences(get_game(game.pk)) == []
    assert caplog.text == ""


def test_a_stand_ins_move_is_dropped_if_its_player_has_come_back(guest):
    seat = {"game_id": against("easy", guest, leader=0).pk, "guest": guest, "seat": 0}
    decision = decided(seats.set_away(**seat, away=True))
    seats.set_away(**seat, away=False)
    assert due_turns.land(decision=decision) is None


@pytest.mark.parametrize(("move", "code"), [("give H5", "wrong_phase"), ("play DA", "not_in_hand")])
def test_a_refused_move_is_logged_and_waits_out_its_lease(guest, monkeypatch, caplog, move, code):
    game, tries = against("easy", guest, bot_delay_ms=0), Mock(wraps=due_turns.apply_move)
    with monkeypatch.context() as faulty:
        faulty.setattr(due_turns, "apply_move", tries)
        faulty.setattr(due_turns, "_bot_move", lambda *_: engine.Move.parse(move))
        claimed = caught_up_game(game.pk)
        assert claimed.due_at >= game.due_at + due_turns.LEASE
        assert take_due_turn(game=claimed, now=claimed.due_at - SECOND) is None
    assert tries.call_count == 1
    assert caplog.messages == [f"A turn's move was refused in game {game}: {code}"]
    assert when_due(claimed).move_count == 1


def test_a_move_for_a_deleted_game_is_dropped(guest):
    decision = decided(against("easy", guest))
    Game.objects.all().delete()
    assert due_turns.land(decision=decision) is None


@pytest.mark.parametrize(("first", "seconds"), [({"name": "Aki"}, 0.27), ({"bot": "easy"}, 0)])
@pytest.mark.parametrize("hand", [["H5"], ["H5", "H6", "DK"]])
def test_before_a_person_a_slow_bot_takes_as_long_whatever_it_holds(
    guest, monkeypatch, first, seconds, hand
):
    run = Mock(return_value=engine.Move.parse("play H5"))
    monkeypatch.setattr(pool.turns, "run", run)
    plans, deals = [SeatPlan(**first), SeatPlan(bot="hard")], [[["S4"], hand]]
    when_due(create_game(host=guest, seats=plans, rules=engine.rules_for(), deals=deals, leader=1))
    assert run.call_args.args[:2] == (pool.padded, pytest.approx(seconds))


@pytest.mark.parametrize("name", sorted(due_turns.FORGETFUL_BOTS))
def test_a_bot_that_is_given_no_history_has_no_use_for_it(guest, django_assert_num_queries, name):
    game = against(name, guest)
    turn = due_turns.claim(game=game, now=game.due_at)
    with django_assert_num_queries(0):
        move = due_turns.decide(turn=turn, rng=Random(0)).move
    assert bots.BOTS[name](engine.view_of(game.state, 1), None, Random(0), bots.Budget()) == move


def test_where_a_ticker_runs_reading_takes_no_turn(guest, monkeypatch):
    monkeypatch.setattr(due_turns.ticking, "is_set", lambda: True)
    assert caught_up_game(against("easy", guest, bot_delay_ms=0).pk).move_count == 0


def test_reading_a_game_takes_its_overdue_turns(guest):
    plans = [SeatPlan(bot="easy")] * 3
    game = create_game(host=guest, seats=plans, rules=engine.rules_for("party"), bot_delay_ms=0)
    for _ in range(200):
        game = caught_up_game(game.pk)
    assert game.status == Status.FINISHED
    assert differences(game) == []


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: engine.Move.parse("play DA")])
def test_easy_moves_for_a_bot_that_fails(guest, monkeypatch, caplog, broken):
    monkeypatch.setitem(bots.BOTS, "normal", broken)
    assert when_due(against("normal", guest)).recent[-1]["cards"] == ["H5"]
    assert "The normal bot failed" in caplog.text
    assert "♦" not in caplog.text


def test_under_load_a_bot_thinks_less(guest, monkeypatch):
    budgets = []

    def spy(view, history, rng, budget):
        budgets.append(budget.think_ms)
        return bots.BOTS["easy"](view, history, rng, budget)

    monkeypatch.setitem(bots.BOTS, "normal", spy)
    for waiting in (0, 6, 500):
        game = against("normal", guest)
        take_due_turn(game=game, now=game.due_at, waiting=waiting)
    assert due_turns.THINK_MS == budgets[0] > budgets[1] > budgets[2] == due_turns.LEAST_THINK_MS


def test_with_no_clock_a_person_is_never_hurried(guest):
    game = against("easy", guest, leader=0)
    assert (game.deadline, game.due_at) == (None, None)


def test_a_timeout_passes_or_where_it_cannot_plays_as_easy_would(guest):
    game = new_game(guest, deals=DEALS[:1], leader=0, turn_seconds=10)
    assert take_due_turn(game=game, now=game.deadline - SECOND) is None
    game = when_due(when_due(game))
    assert [(e["action"], e["cards"], e["automatic"]) for e in game.recent] == [
        ("play", ["S4"], True),
        ("pass", [], True),
    ]


@pytest.mark.parametrize(("delay", "wait"), [(800, 14), (0, 10)])
def test_the_clock_waits_for_a_result_to_be_read(guest, delay, wait):
    options = {"round_count": 2, "turn_seconds": 10, "bot_delay_ms": delay}
    game = after(new_game(guest, deals=DEALS[:2], leader=0, **options), *FIRST_ROUND)
    started = game.moves.filter(round=1).last().made_at
    assert (game.deadline - started).total_seconds() == pytest.approx(wait, abs=1.9)


@pytest.fixture
def auto_passer(guest):
    game = new_game(guest, deals=DEALS[:1], leader=0, turn_seconds=60)
    return seats.set_auto_pass(game_id=game.pk, guest=guest, seat=1, on=True)


def test_an_auto_pass_looks_like_any_other(auto_passer):
    game = after(auto_passer, "play S9")
    assert game.deadline - timezone.now() > 50 * SECOND > game.due_at - timezone.now()
    entry = when_due(game).recent[-1]
    assert (entry["action"], entry["automatic"]) == ("pass", False)


def test_auto_pass_leaves_a_playable_turn_alone(auto_passer):
    game = after(auto_passer, "play S4")
    assert game.due_at == game.deadline


def test_turning_auto_pass_off_cancels_it_and_buys_no_time(auto_passer, guest):
    deadline = after(auto_passer, "play S9").deadline
    seats.set_auto_pass(game_id=auto_passer.pk, guest=guest, seat=1, on=False)
    assert Game.objects.values_list("due_at", "deadline").get() == (deadline, deadline)
