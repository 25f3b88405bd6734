"""Takes the turns that are due. Every server process runs one, and they share the work."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import UUID

from django.db import connection
from django.dispatch import receiver
from django.utils import timezone

from config.core import pool
from config.core.database import OUTAGES
from daifugo import bots
from daifugo.live.loop import Loop
from daifugo.models import Game
from daifugo.services.turns import take_due_turn
from daifugo.signals import game_changed

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
BATCH = 50

# Slow bots wait here for the pool, so that they never hold up another table's turn.
_thinkers = ThreadPoolExecutor(pool.turns.size, thread_name_prefix="thinker")
_thinking: set[UUID] = set()


def tick() -> float:
    """Take or hand on each due turn, and say how long until the next."""
    scheduled = Game.objects.exclude(pk__in=list(_thinking)).order_by("due_at")
    due = scheduled.filter(due_at__lte=timezone.now()).prefetch_related("seats")
    for game in due[:BATCH]:
        if game.players[game.state.turn].bot in bots.SLOW_BOTS:
            _thinking.add(game.pk)
            _thinkers.submit(_think, game)
        else:
            _take(game)
    upcoming = scheduled.filter(due_at__isnull=False).values_list("due_at", flat=True).first()
    wait = (upcoming - timezone.now()).total_seconds() if upcoming else POLL_SECONDS
    # The floor leaves the write lock free now and then, even if bots play flat out.
    return min(max(wait, 0.005), POLL_SECONDS)


def _take(game: Game, waiting: int = 0) -> None:
    try:
        take_due_turn(game=game, waiting=waiting)
    except OUTAGES:
        raise  # No other game would fare better.
    except Exception:
        # The claim's lease keeps this game from being tried again at once.
        logger.exception("A turn failed in game %s", game)
        connection.close()


def _think(game: Game) -> None:
    try:
        if not ticker.stopped:
            _take(game, waiting=max(0, len(_thinking) - pool.turns.size))
    finally:
        connection.close()
        _thinking.discard(game.pk)
        ticker.wake()


ticker = Loop("ticker", tick)


@receiver(game_changed)
def _wake(due: bool, **signal: Any) -> None:
    if due:
        ticker.wake()
