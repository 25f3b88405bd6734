from datetime import timedelta

import pytest
from django.utils import timezone

from daifugo import bots, engine
from daifugo.models import Game, Status
from daifugo.selectors import get_game
from daifugo.services import seats, turns
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.turns import current_game, take_due_turn
from daifugo.verifying import differences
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


def test_a_due_turn_is_taken_once(guest):
    game = against("easy", guest)
    assert when_due(game)
    assert when_due(game) is None
    assert game.moves.count() == 1


def test_a_claim_that_is_never_finished_runs_out(guest, monkeypatch):
    game = against("easy", guest)
    with monkeypatch.context() as dying:
        dying.setattr(turns, "apply_move", lambda **_: None)
        when_due(game)
    claimed = get_game(game.pk)
    assert claimed.due_at == game.due_at + turns.LEASE
    assert when_due(claimed).move_count == 1


def test_a_setting_changed_while_a_bot_thinks_does_not_delay_it(guest, monkeypatch):
    def interrupted(*arguments):
        seats.set_auto_pass(game_id=game.pk, guest=guest, seat=0, on=True)
        return bots.BOTS["easy"](*arguments)

    monkeypatch.setitem(bots.BOTS, "normal", interrupted)
    game = against("normal", guest)
    assert when_due(game) is None
    assert get_game(game.pk).due_at == game.due_at


def test_reading_a_game_takes_its_overdue_turns(guest):
    plans = [SeatPlan(bot="easy")] * 3
    game = create_game(host=guest, seats=plans, rules=engine.rules_for("party"), bot_delay_ms=0)
    for _ in range(200):
        game = current_game(game.pk)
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
    assert turns.THINK_MS == budgets[0] > budgets[1] > budgets[2] == turns.LEAST_THINK_MS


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
