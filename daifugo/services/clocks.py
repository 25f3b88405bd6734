"""A person's clock runs only once they can see their turn."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from daifugo import engine
from daifugo.models import Game
from daifugo.services.evenings.host_role import welcome_back
from daifugo.services.steps import schedule
from daifugo.services.steps.changes import changing

# How long a cover or a result may keep other people waiting.
GRACE = timedelta(minutes=1)


def arrive(*, game: Game, guest: User | None, in_person: bool = False) -> Game:
    """The guest is at the table: perhaps its absent host, or in a rematch that another began."""
    game = welcome_back(game=game, guest=guest, in_person=in_person)
    if game.is_over or not any(game.players[seat].awaited for seat in game.seats_of(guest)):
        return game
    with changing(game.pk) as game:
        awaited = [seat for seat in game.seats_of(guest) if game.players[seat].awaited]
        for seat in awaited:
            game.players[seat].awaited = False
        if game.turn in awaited:
            schedule.start_turn(game, timezone.now())
    return game


def hold_clock(*, game_id: UUID, guest: User | None, after_move: int) -> Game:
    """The guest's turn is behind a cover or a result. Asking again adds no more time."""
    with changing(game_id) as game:
        if not (clock := _clock_of(game, guest, after_move)):
            return game
        if len({seat.holder_id for seat in game.players} - {None}) == 1:
            game.deadline = None  # Nobody is waiting.
        elif _may_be_hidden(game, guest):
            game.deadline = game.waiting_since + GRACE + clock
        schedule.await_person(game, timezone.now())
    return game


def release_clock(*, game_id: UUID, guest: User | None, after_move: int) -> Game:
    """The guest's turn has come into view."""
    with changing(game_id) as game:
        if clock := _clock_of(game, guest, after_move):
            now = timezone.now()
            full_turn = max(now, game.waiting_since) + clock
            game.deadline = min(full_turn, game.deadline or full_turn)
            schedule.await_person(game, now)
    return game


def _clock_of(game: Game, guest: User | None, after_move: int) -> timedelta | None:
    """The length of the turn, if it is still that turn, and the guest is playing it."""
    theirs = game.turn in game.seats_of(guest) and not game.players[game.state.turn].away
    if theirs and game.evening.turn_seconds and game.move_count == after_move:
        return timedelta(seconds=game.evening.turn_seconds)
    return None


def _may_be_hidden(game: Game, guest: User | None) -> bool:
    if any(entry["seat"] == game.turn for entry in game.missed):
        return False  # Someone who has walked off costs the table one long wait, and no more.
    if game.is_shared_by(guest):
        return True
    turns = game.moves.filter(round=game.round, seat=game.state.turn)
    return game.rounds_played > 0 and not turns.exclude(action=engine.Action.GIVE).exists()
