"""The games that this process saw move last, so that their next move need not read them back.

That saves about a fifth of the CPU of a live move.
"""

import threading
from collections import OrderedDict
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from daifugo.models import Game
from daifugo.services.signals import game_changed

GAMES_KEPT = 512

_games: OrderedDict[UUID, Game] = OrderedDict()
_lock = threading.Lock()


def get(game_id: UUID) -> Game | None:
    """It may be out of date, and other threads may hold it: never show it or change it."""
    return _games.get(game_id)


@receiver(game_changed)
def remember(game_id: UUID, game: Game | None = None, **signal: Any) -> None:
    with _lock:
        _games.pop(game_id, None)
        if game:
            _games[game_id] = game
        if len(_games) > GAMES_KEPT:
            _games.popitem(last=False)
