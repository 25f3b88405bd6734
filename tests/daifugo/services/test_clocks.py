"""Nobody loses a turn that they could not see, and nobody can hold up a table."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from config.core.accounts.guests import create_guest
from config.core.errors import Conflict, Forbidden
from daifugo import engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.services import clocks, games, seats
from daifugo.services.due_turns import take_due_turn
from daifugo.services.games import SeatPlan
from daifugo.services.moves import make_move
from tests.support.played import DEALS, FIRST_ROUND, after, new_game

CLOCK = timedelta(seconds=30)
THREE = [[["S4", "S9"], ["H5", "H6"], ["D7", "DK"]]]


@pytest.fixture
def friend(db):
    return create_guest()


def table(guest, friend, names=("Aki",), rules=None, **options):
    """The named seats are the guest's, and the last is Ben's."""
    plans = [*(SeatPlan(name=name) for name in names), SeatPlan()]
    options = {"deals": DEALS[:1], "leader": 0, "turn_seconds": CLOCK.seconds} | options
    rules = engine.rules_for("basic", {"exchange": "one"})
    room = games.create_game(host=guest, seats=plans, rules=rules, **options)
    return seats.join(game_id=room.pk, guest=friend, name="Ben")


def wait(seconds):
    times = ("turn_began", "updated_at", "deadline", "due_at")
    Game.objects.update(**{name: F(name) - timedelta(seconds=seconds) for name in times})


def hold(game, guest):
    return clocks.hold_clock(game_id=game.pk, guest=guest, after_move=game.move_count)


def release(game, guest):
    return clocks.release_clock(game_id=game.pk, guest=guest, after_move=game.move_count)


def seconds_left(game):
    return pytest.approx((game.deadline - timezone.now()).total_seconds(), abs=3)


@pytest.mark.parametrize(
    ("service", "nothing"),
    [
        (seats.set_auto_pass, {"seat": 0, "on": False}),
        (seats.set_away, {"seat": 0, "away": False}),
        (games.allow_hints, {"allowed": False}),
    ],
)
def test_a_change_of_nothing_changes_nothing(guest, friend, service, nothing):
    game = table(guest, friend)
    before = Game.objects.values().get()
    service(game_id=game.pk, guest=guest, **nothing)
    assert Game.objects.values().get() == before


def test_swapping_with_a_bot_never_outlasts_the_clock(guest, friend):
    game = table(guest, friend, turn_seconds=10, bot_delay_ms=10_000)
    for away in (True, False) * 3:
        wait(2)
        game = seats.set_away(game_id=game.pk, guest=guest, seat=0, away=away)
        assert game.due_at <= game.deadline == game.turn_began + timedelta(seconds=10)


def test_other_peoples_settings_do_not_restart_the_wait_for_a_stalled_seat(guest, friend):
    game = table(guest, friend, turn_seconds=None)
    wait(61)
    seats.set_auto_pass(game_id=game.pk, guest=friend, seat=1, on=True)
    assert seats.set_away(game_id=game.pk, guest=friend, seat=0, away=True).players[0].away


def test_only_another_move_makes_a_pages_move_stale(guest, friend):
    game, move = table(guest, friend), engine.Move.parse("play S9")
    seats.set_auto_pass(game_id=game.pk, guest=friend, seat=1, on=True)
    assert make_move(game_id=game.pk, guest=guest, move=move, after_move=0).move_count == 1
    after(get_game(game.pk), "pass")
    with pytest.raises(Conflict, match="moved on"):
        make_move(game_id=game.pk, guest=guest, move=engine.Move.parse("play S4"), after_move=0)


def test_a_cover_holds_the_clock_for_a_minute_at_most(guest, friend):
    game = table(guest, friend, names=("Aki", "Chie"), deals=THREE)
    for _ in range(2):
        wait(20)
        game = hold(game, guest)
        assert game.due_at == game.deadline == game.turn_began + clocks.GRACE + CLOCK
    assert seconds_left(release(game, guest)) == CLOCK.seconds
    wait(10)
    assert seconds_left(release(game, guest)) == CLOCK.seconds - 10


def test_a_cover_holds_the_clock_for_ever_if_nobody_else_is_waiting(guest):
    game = hold(new_game(guest, deals=DEALS[:1], leader=0, turn_seconds=CLOCK.seconds), guest)
    assert (game.deadline, game.due_at) == (None, None)
    wait(600)
    assert seconds_left(release(game, guest)) == CLOCK.seconds


def test_a_result_holds_the_clock_but_an_ordinary_turn_cannot_be_held(guest, friend):
    game = table(guest, friend, deals=DEALS[:2], round_count=2)
    assert hold(game, guest).deadline == game.deadline
    game = after(game, *FIRST_ROUND)
    assert hold(game, friend).deadline == game.deadline  # It is Aki's turn.
    assert hold(game, guest).deadline == game.deadline + clocks.GRACE


def test_someone_who_walked_off_gets_no_second_hold(guest, friend):
    game = table(guest, friend, names=("Aki", "Chie"), deals=THREE)
    game = after(take_due_turn(game=game, now=game.due_at), "pass", "pass")
    assert game.turn == 0
    assert hold(game, guest).deadline == game.deadline


def test_what_the_clock_played_is_kept_until_that_player_moves(guest, friend):
    game = table(guest, friend)
    game = take_due_turn(game=game, now=game.due_at)
    game = make_move(game_id=game.pk, guest=friend, move=engine.Move.parse("play H5"))
    assert get_game(game.pk).missed == [game.recent[0]]
    make_move(game_id=game.pk, guest=guest, move=engine.PASS)
    assert get_game(game.pk).missed == []


def rematch_on_bens_turn(guest, friend):
    game = after(table(guest, friend), *FIRST_ROUND)
    again = games.rematch(game_id=game.pk, guest=guest)
    while again.turn == 0:
        again = take_due_turn(game=again, now=again.due_at)
    return game, again


def test_no_clock_runs_in_a_rematch_that_one_has_not_entered(guest, friend):
    _, again = rematch_on_bens_turn(guest, friend)
    assert (again.deadline, again.due_at) == (None, None)
    wait(45)
    assert clocks.arrive(game=get_game(again.pk), guest=guest).deadline is None
    assert seconds_left(clocks.arrive(game=again, guest=friend)) == CLOCK.seconds


def test_reading_a_rematch_over_rest_enters_it(guest, friend, owner):
    _, again = rematch_on_bens_turn(friend, guest)
    assert owner.get(f"/api/v1/daifugo/games/{again.pk}/").json()["deadline"]


def test_a_rematch_that_everyone_left_makes_way_for_another(guest, friend):
    game, again = rematch_on_bens_turn(guest, friend)
    for player in (guest, friend):
        seats.leave(game_id=again.pk, guest=player)
    assert get_game(game.pk).rematch is None
    assert games.rematch(game_id=game.pk, guest=friend).status == Status.PLAYING


def test_a_room_whose_host_is_gone_can_be_started_by_a_player(guest, friend):
    plans = [SeatPlan(name="Aki"), SeatPlan(), SeatPlan()]
    room = games.create_game(host=guest, seats=plans, rules=engine.rules_for())
    seats.join(game_id=room.pk, guest=friend, name="Ben")
    wait(61)
    with pytest.raises(Forbidden):
        seats.start_now(game_id=room.pk, guest=create_guest())
    assert seats.start_now(game_id=room.pk, guest=friend).status == Status.PLAYING
