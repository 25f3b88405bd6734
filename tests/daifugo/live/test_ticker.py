"""The ticker, tick by tick, on a clock that the test moves."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from config.core.accounts.guests import create_guest
from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.live import ticker as ticking
from daifugo.live.peers import Peers
from daifugo.models import Game, Move
from daifugo.selectors.games import get_game
from daifugo.services import due_turns
from daifugo.services.games import SeatPlan, create_game
from tests.support.played import DEALS, after, new_game
from tests.support.workers import by_hand


class Clock:
    def __init__(self):
        self.now = timezone.now()

    def skip(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def ticker(db, clock):
    return ticking.Ticker()


@pytest.fixture
def think(ticker, monkeypatch):
    """Lets the thinkers finish, with a slow bot that plays as `easy` does."""

    def run(job, pad, bot, *arguments, seconds):
        return bots.BOTS["easy"](*arguments)

    monkeypatch.setattr(pool.turns, "run", run)
    return by_hand(ticker.thinkers, monkeypatch)


def table(host, bot="easy", delay=0, person=False):
    plans = [SeatPlan(bot=bot), SeatPlan(name="Aki") if person else SeatPlan(bot=bot)]
    options = {"deals": DEALS[:1], "leader": 0, "bot_delay_ms": delay}
    return create_game(host=host, seats=plans, rules=engine.rules_for(), **options)


def run_for(seconds, ticker, clock):
    for _ in range(seconds):
        clock.skip(1)
        ticker.tick()


def test_a_slow_bot_thinks_during_its_delay_and_moves_when_it_ends(guest, ticker, clock, think):
    game = table(guest, "hard", delay=800, person=True)
    ticker.tick()
    assert think() == 1
    assert (ticker.tick(), game.moves.count()) == (0.8, 0)
    clock.skip(0.8)
    ticker.tick()
    assert game.moves.count() == 1


def test_even_an_instant_bot_leaves_a_moment_for_any_hand_to_be_judged(guest, ticker):
    game = table(guest, "normal", person=True)
    assert (ticker.tick(), ticker.tick()) == (0, due_turns.MOMENT.total_seconds())
    assert game.moves.count() == 0


def test_a_bystander_moves_before_a_host_of_many_tables_moves_twice(guest, ticker, clock):
    for _ in range(10):
        table(guest)
    clock.skip(0.1)
    bystander = table(create_guest())
    ticker.tick()
    assert list(Move.objects.order_by("pk").values_list("game__evening__host", flat=True)) == [
        bystander.evening.host_id,
        guest.pk,
    ]


def test_a_host_rests_in_proportion_to_its_backlog(guest, ticker, clock, monkeypatch):
    def slow_landing(decision):
        clock.skip(0.004)
        landed.append(decision.turn.game.evening.host)

    landed = []
    monkeypatch.setattr(ticking, "BACKLOG", 2)
    monkeypatch.setattr(due_turns, "land", slow_landing)
    for _ in range(5):
        table(guest)
    assert (ticker.tick(), ticker.tick(), landed) == (0.008, 0.008, [guest])
    bystander = table(create_guest()).evening.host
    ticker.tick()
    assert landed == [guest, bystander]


def test_no_host_holds_two_thinkers(guest, ticker, think):
    hosts = [guest, guest, guest, create_guest()]
    for host in hosts:
        table(host, "hard")
    ticker.tick(), ticker.tick()
    assert think() == 2
    ticker.tick()
    assert {move.game.evening.host for move in Move.objects.all()} == set(hosts)


def test_a_thinkers_outage_reaches_the_loop_and_is_not_tried_again_at_once(
    guest, ticker, think, monkeypatch
):
    monkeypatch.setattr(due_turns, "events_seen_by", Mock(side_effect=OperationalError("disk I/O")))
    table(guest, "hard")
    ticker.tick(), think()
    with pytest.raises(OperationalError):
        ticker.tick()
    ticker.tick()
    assert think() == 0


def test_a_broken_game_is_logged_once_and_holds_up_no_other(guest, ticker, monkeypatch, caplog):
    monkeypatch.setattr(ticking, "connection", Mock())
    Game.objects.filter(pk=table(guest).pk).update(snapshot={})
    sound = table(guest)
    for _ in range(6):
        ticker.tick()
    assert get_game(sound.pk).is_over
    assert caplog.text.count("A turn failed") == 1


@pytest.fixture
def watched_elsewhere(guest, monkeypatch):
    game = table(guest)
    monkeypatch.setattr(ticking, "peers", Peers())
    ticking.peers.note([game.pk.hex])
    return game


def test_a_turn_is_left_to_the_process_with_the_streams_until_it_is_late(
    guest, watched_elsewhere, ticker, clock
):
    unwatched = table(guest)
    ticker.tick()
    assert Move.objects.get().game == unwatched
    Game.objects.filter(pk=unwatched.pk).update(due_at=None)
    assert ticker.tick() == ticking.POLL_SECONDS
    clock.skip(ticking.PATIENCE.total_seconds())
    ticker.tick()
    assert watched_elsewhere.moves.count() == 1


def test_a_stream_here_counts_for_as_much_as_one_elsewhere(watched_elsewhere, ticker, monkeypatch):
    monkeypatch.setitem(ticking.channels, watched_elsewhere.pk, Mock())
    ticker.tick()
    assert watched_elsewhere.moves.count() == 1


def clocked(guest, seconds=10):
    return new_game(guest, deals=DEALS[:1], leader=0, turn_seconds=seconds)


def test_a_clock_runs_out_on_time_while_the_server_is_up(guest, ticker, clock):
    ticker.tick()
    game = clocked(guest)
    run_for(int((game.deadline - clock.now).total_seconds()) - 1, ticker, clock)
    assert game.moves.count() == 0
    run_for(1, ticker, clock)
    assert game.moves.get().automatic


def test_a_move_made_in_the_last_second_beats_the_clock(guest, ticker, clock):
    ticker.tick()
    game = clocked(guest)
    run_for(int((game.deadline - clock.now).total_seconds()) - 1, ticker, clock)
    after(game, "play S9")
    run_for(2, ticker, clock)
    assert not game.moves.get().automatic


@pytest.mark.parametrize("seconds_up", [None, 0, 9], ids=["restart", "outage", "once claimed"])
def test_no_turn_is_lost_while_the_server_is_down(guest, ticker, clock, seconds_up):
    game, long = clocked(guest), clocked(guest, seconds=3600)
    if seconds_up is not None:
        ticker.tick()
        run_for(seconds_up, ticker, clock)
    clock.skip(100)
    ticker.tick()
    assert not Move.objects.exists()
    assert get_game(game.pk).deadline >= clock.now + timedelta(seconds=10)
    assert get_game(long.pk).deadline == long.deadline
