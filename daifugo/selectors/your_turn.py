"""The tables that are waiting for one guest."""

from datetime import UTC, datetime

from django.contrib.auth.models import User

from daifugo.models import Game, Status
from daifugo.selectors.games import games_of

NEVER = datetime.max.replace(tzinfo=UTC)


def waiting_for(guest: User | None) -> list[Game]:
    """The games in which it is the guest's move: the nearest deadline, then the longest wait."""
    in_play = games_of(guest, Status.PLAYING).filter(copied_moves=None)  # A branch can wait.
    games = [game for game in in_play if is_turn_of(game, guest)]
    return sorted(games, key=urgency)


def urgency(game: Game) -> str:
    """Text that sorts the most urgent first, so that it also serves as a cursor."""
    times = (game.deadline or NEVER, game.waiting_since)
    return "".join(f"{time.astimezone(UTC):%Y%m%d%H%M%S%f}" for time in times) + game.pk.hex


def is_turn_of(game: Game, guest: User | None) -> bool:
    """A seat that a bot is minding waits for nobody."""
    turn = game.turn
    return turn is not None and turn in game.seats_of(guest) and not game.players[turn].away
