"""What the ladder hears from games and guests, neither of which knows of it."""

from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import receiver

from config.core.accounts.joining import guests_joining
from daifugo.ladder import services
from daifugo.models import Game
from daifugo.services.reviews import queue_review
from daifugo.services.signals import game_ended, round_scored


@receiver(game_ended)
def _settle(game: Game, **signal: Any) -> None:
    if game.evening.locked:
        services.settle(game=game)


@receiver(round_scored)
def _review(game: Game, **signal: Any) -> None:
    """It replays the round, so it waits until the move has let go of its locks."""
    if game.evening.locked:
        transaction.on_commit(partial(_queue_review, game, game.round), robust=True)


def _queue_review(game: Game, round: int) -> None:
    if guest := game.players[services.OWN_SEAT].guest:
        queue_review(game=game, round=round, seat=services.OWN_SEAT, guest=guest)


@receiver(guests_joining)
def _join(kept: User, other: User, **signal: Any) -> None:
    services.join_climbers(kept=kept, other=other)
