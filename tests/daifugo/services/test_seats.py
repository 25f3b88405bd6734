from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest, delete_guest
from config.core.errors import Conflict, Forbidden, Refusal
from daifugo import engine, limits
from daifugo.models import Game, Status
from daifugo.selectors.games import games_of, get_game
from daifugo.selectors.integrity import differences
from daifugo.services import deleting, games, seats
from daifugo.services.games import SeatPlan
from daifugo.services.moves import make_move
from tests.support.played import DEALS, FIRST_ROUND, after, new_game


def room_for(players, host, **options):
    plans = [SeatPlan(name="Aki"), *[SeatPlan()] * (players - 1)]
    return games.create_game(host=host, seats=plans, rules=engine.rules_for(), **options)


@pytest.fixture
def friend(db):
    return create_guest()


@pytest.fixture
def room(guest, friend):
    """Aki and Ben, and an open seat."""
    return seats.join(game_id=room_for(3, guest).pk, guest=friend, name="Ben")


@pytest.fixture
def game(guest, friend):
    """Aki is to lead against Ben."""
    room = room_for(2, guest, deals=DEALS[:1], leader=0, turn_seconds=None)
    return seats.join(game_id=room.pk, guest=friend, name="Ben")


def test_joining_again_gives_the_same_seat(room, friend):
    again = seats.join(game_id=room.pk, guest=friend, name="Benjamin")
    assert (again.seats_of(friend), again.version, again.names[1]) == ([1], room.version, "Ben")


def test_the_game_starts_when_the_last_seat_is_taken(room, friend):
    assert room.status == Status.WAITING
    game = seats.join(game_id=room.pk, guest=friend, name="Chie", another=True)
    assert (game.status, game.seats_of(friend)) == (Status.PLAYING, [1, 2])
    with pytest.raises(Conflict, match="Every seat is taken"):
        seats.join(game_id=room.pk, guest=create_guest(), name="Dan")


@pytest.mark.parametrize(
    ("service", "options"),
    [
        (seats.add_bot, {"seat": 2}),
        (seats.free_seat, {"seat": 0}),
        (seats.start_now, {}),
        (games.allow_hints, {"allowed": True}),
        (deleting.delete_game, {}),
    ],
)
def test_only_the_host_runs_the_room(room, friend, service, options):
    with pytest.raises(Forbidden):
        service(game_id=room.pk, guest=friend, **options)
    assert get_game(room.pk).version == room.version


def test_the_host_removes_someone_and_fills_the_gaps(room, guest, friend):
    seats.free_seat(game_id=room.pk, guest=guest, seat=1)
    seats.add_bot(game_id=room.pk, guest=guest, seat=2, bot="hard")
    game = seats.start_now(game_id=room.pk, guest=guest)
    assert [seat.bot for seat in game.players] == ["", "normal", "hard"]
    assert (game.status, game.seats_of(friend), game.evening.shared) == (Status.PLAYING, [], False)


def test_leaving_the_room_reopens_the_seat_and_passes_the_host_on(room, guest, friend):
    room = seats.leave(game_id=room.pk, guest=guest)
    assert room.players[0].is_open
    assert get_game(room.pk).evening.is_host(friend)


def test_a_bot_takes_over_from_someone_who_leaves(game, guest, friend):
    game = seats.leave(game_id=game.pk, guest=guest)
    assert (game.players[0].bot, game.evening.is_host(friend), game.seats_of(guest)) == (
        "normal",
        True,
        [],
    )
    assert game.due_at is not None
    assert not games_of(guest).exists()


def test_with_no_person_left_the_game_is_abandoned(game, guest, friend):
    seats.leave(game_id=game.pk, guest=guest)
    game = seats.leave(game_id=game.pk, guest=friend)
    assert (game.status, game.turn, game.due_at) == (Status.ABANDONED, None, None)


def test_a_game_that_someone_else_sat_in_is_never_deleted(game, guest, friend):
    seats.leave(game_id=game.pk, guest=guest)
    with pytest.raises(Conflict, match="Other people"):
        deleting.delete_game(game_id=game.pk, guest=friend)


def test_a_seat_is_handed_to_a_bot_and_taken_back(game, guest):
    away = seats.set_away(game_id=game.pk, guest=guest, seat=0, away=True)
    assert away.due_at is not None
    with pytest.raises(Conflict, match="take your seat back"):
        make_move(game_id=away.pk, guest=guest, move=engine.Move.parse("play S4"))
    back = seats.set_away(game_id=game.pk, guest=guest, seat=0, away=False)
    assert (back.due_at, back.players[0].bot) == (None, "")


def test_the_host_hands_over_an_absent_seat_but_only_its_player_takes_it_back(game, guest):
    assert seats.set_away(game_id=game.pk, guest=guest, seat=1, away=True).players[1].away
    with pytest.raises(Forbidden):
        seats.set_away(game_id=game.pk, guest=guest, seat=1, away=False)


def test_a_player_may_hand_over_anothers_seat_only_once_it_has_stalled(game, friend):
    with pytest.raises(Forbidden):
        seats.set_away(game_id=game.pk, guest=friend, seat=0, away=True)
    Game.objects.update(updated_at=timezone.now() - timedelta(seconds=61))
    with pytest.raises(Forbidden):
        seats.set_away(game_id=game.pk, guest=create_guest(), seat=0, away=True)
    assert seats.set_away(game_id=game.pk, guest=friend, seat=0, away=True).players[0].away


def test_a_stalled_seat_is_handed_over_even_with_the_host_gone(guest, friend):
    room = room_for(3, guest, leader=2)
    seats.join(game_id=room.pk, guest=friend, name="Ben")
    seats.join(game_id=room.pk, guest=create_guest(), name="Chie")
    Game.objects.update(updated_at=timezone.now() - timedelta(seconds=61))
    with pytest.raises(Forbidden):
        seats.set_away(game_id=room.pk, guest=friend, seat=0, away=True)
    assert seats.set_away(game_id=room.pk, guest=friend, seat=2, away=True).due_at


def test_stepping_away_and_back_buys_no_time(guest):
    game = new_game(guest, leader=0, turn_seconds=30)
    seats.set_away(game_id=game.pk, guest=guest, seat=0, away=True)
    back = seats.set_away(game_id=game.pk, guest=guest, seat=0, away=False)
    assert back.deadline == back.due_at == game.deadline


@pytest.mark.parametrize("name", ["Ben", "BEN", "Ｂｅｎ", "B\u200ben"])
def test_two_people_of_one_name_are_told_apart(room, name):
    game = seats.join(game_id=room.pk, guest=create_guest(), name=name)
    assert game.names == ["Aki", "Ben", f"{name} 2"]


def test_a_rematch_seats_the_same_people_once(game, guest, friend):
    with pytest.raises(Conflict, match="not over"):
        games.rematch(game_id=game.pk, guest=friend)
    after(game, *FIRST_ROUND)
    with pytest.raises(Forbidden):
        games.rematch(game_id=game.pk, guest=create_guest())
    again = games.rematch(game_id=game.pk, guest=friend)
    assert games.rematch(game_id=game.pk, guest=guest) == again
    assert (again.names, again.rules, again.status) == (["Aki", "Ben"], game.rules, Status.PLAYING)
    assert (again.seats_of(guest), again.seats_of(friend), again.evening.staged) == (
        [0],
        [1],
        False,
    )


def test_forgetting_a_guest_keeps_shared_games_whole_without_the_name(game, guest, friend):
    after(game, "play S4")
    new_game(guest)
    delete_guest(guest=guest)
    kept = Game.objects.get()
    assert (kept.names, kept.move_count, kept.evening.is_host(friend)) == (
        ["Player 1", "Ben"],
        1,
        True,
    )
    assert (kept.players[0].bot, kept.players[0].is_open) == ("normal", False)
    assert differences(kept) == []


def test_a_guest_has_a_limited_number_of_unfinished_games(guest, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_GUEST", 1)
    first = new_game(guest)
    with pytest.raises(Refusal, match="unfinished games"):
        new_game(guest)
    seats.leave(game_id=first.pk, guest=guest)
    assert new_game(guest).status == Status.PLAYING


def test_a_renamed_sharer_who_asks_again_gets_no_second_seat(guest, friend):
    room = seats.join(game_id=room_for(5, guest).pk, guest=friend, name="Ben")
    for _ in range(2):
        room = seats.join(game_id=room.pk, guest=friend, name="aki", another=True)
    assert [seat.name for seat in room.players] == ["Aki", "Ben", "aki 2", "", ""]


def test_one_sharer_leaves_and_the_other_plays_on(guest):
    game = seats.leave(game_id=new_game(guest).pk, guest=guest, seat=0)
    assert (game.status, game.seats_of(guest), game.evening.is_host(guest)) == (
        Status.PLAYING,
        [1],
        True,
    )
