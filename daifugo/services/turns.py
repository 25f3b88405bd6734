"""The turns that the server takes: bots' moves, timeouts and auto-passes."""

import logging
import time
from datetime import datetime, timedelta
from random import Random
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core import pool
from config.core.errors import Conflict
from daifugo import bots, engine
from daifugo.models import Game
from daifugo.selectors import events_seen_by, get_game
from daifugo.services.moves import apply_move
from daifugo.services.schedule import will_auto_pass

logger = logging.getLogger(__name__)

# If the process that claimed a turn dies, another takes it after this long.
LEASE = timedelta(seconds=5)
THINK_MS = 200
LEAST_THINK_MS = 20
THINK_DEADLINE_SECONDS = 3
CATCH_UP_SECONDS = 0.5


def current_game(game_id: UUID) -> Game:
    """The game, with any overdue turns taken, so that it moves on even with no ticker."""
    game = get_game(game_id)
    until = time.monotonic() + CATCH_UP_SECONDS
    while is_due(game, timezone.now()) and time.monotonic() < until:
        game = take_due_turn(game=game) or get_game(game_id)
    return game


def is_due(game: Game, now: datetime) -> bool:
    return game.due_at is not None and game.due_at <= now


def take_due_turn(
    *, game: Game, now: datetime | None = None, waiting: int = 0, rng: Random = SYSTEM_RANDOM
) -> Game | None:
    """The game after its due turn; None if none is due or someone else got there first.

    `waiting` is how many other slow turns are queued: the more there are, the less a bot thinks.
    """
    at = now or timezone.now()
    if not (is_due(game, at) and _claim(game, at)):
        return None
    move, automatic = _choose(game, waiting, rng)
    try:
        return apply_move(game=game, move=move, automatic=automatic, now=now, rng=rng)
    except Conflict:
        # A late move is dropped. If only a setting changed meanwhile, the turn is due again.
        Game.objects.filter(pk=game.pk, due_at=at + LEASE).update(due_at=at)
        return None


@transaction.atomic  # On SQLite, only a transaction has a place in the writers' queue.
def _claim(game: Game, now: datetime) -> bool:
    unclaimed = Game.objects.filter(pk=game.pk, version=game.version, due_at=game.due_at)
    return bool(unclaimed.update(due_at=now + LEASE))


def _choose(game: Game, waiting: int, rng: Random) -> tuple[engine.Move, bool]:
    """The move, and whether it is a timeout's."""
    if bot := game.players[game.state.turn].bot:
        return _bot_move(game, bot, waiting, rng), False
    if will_auto_pass(game):
        return engine.PASS, False
    return engine.PASS if game.state.can_pass else _easy_move(game, rng), True


def _bot_move(game: Game, name: str, waiting: int, rng: Random) -> engine.Move:
    seat = game.state.turn
    view, history = engine.view_of(game.state, seat), events_seen_by(game, seat)
    think_ms = max(LEAST_THINK_MS, THINK_MS * pool.turns.size // (pool.turns.size + waiting))
    arguments = (view, history, Random(rng.getrandbits(64)), bots.Budget(think_ms))
    try:
        if name in bots.SLOW_BOTS:
            move = pool.turns.run(bots.BOTS[name], *arguments, seconds=THINK_DEADLINE_SECONDS)
        else:
            move = bots.BOTS[name](*arguments)
        engine.check(game.state, move)
    except Exception as error:
        # Only the kind of error: its message could name a card in the bot's hand.
        logger.error("The %s bot failed in game %s: %s", name, game, type(error).__name__)
        return _easy_move(game, rng)
    return move


def _easy_move(game: Game, rng: Random) -> engine.Move:
    return bots.BOTS["easy"](engine.view_of(game.state, game.state.turn), (), rng, bots.Budget())
