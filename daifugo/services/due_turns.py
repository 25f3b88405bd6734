"""The turns that the server takes: bots' moves, timeouts, auto-passes and the ends of pauses.

A turn is claimed, decided and landed. The ticker does the first two ahead of time, so that when a
move lands says nothing of the hand that it came from.
"""

import logging
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import NotFound, Refusal
from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.bots.loading import LOAD_SECONDS, compiler
from daifugo.models import Game
from daifugo.selectors.games import events_seen_by, get_current_game, get_game
from daifugo.services.evenings import host_role, pauses
from daifugo.services.moves import apply_move
from daifugo.services.seats import set_bot
from daifugo.services.steps import schedule
from daifugo.services.steps.changes import changing, locked, stale

logger = logging.getLogger(__name__)

# If the process that claimed a turn dies, another takes it after this long.
LEASE = timedelta(seconds=5)
THINK_MS = 200
LEAST_THINK_MS = 20
# A search may overrun its budget by a share of it, and any bot needs a moment whatever its budget.
OVERRUN = 1.25
MOMENT = timedelta(milliseconds=20)
THINK_DEADLINE_SECONDS = 3
# These never look at the history, which costs more to read than their move does to choose.
FORGETFUL_BOTS = frozenset({"easy", "normal"})
# How often `master`'s turn looks whether its kernel has been compiled.
COMPILER_POLL = timedelta(seconds=1)
CATCH_UP_SECONDS = 0.5
# Whoever has less than this left when the server comes back starts their turn afresh.
TIME_TO_RETURN = timedelta(minutes=1)

# Set in a process that runs a ticker.
ticking = threading.Event()


class Turn(NamedTuple):
    """A claimed turn. `game` is as it was read, and `lease` is its `due_at` since."""

    game: Game
    lease: datetime
    lands_at: datetime


class Decision(NamedTuple):
    turn: Turn
    move: engine.Move
    timed_out: bool = False


def caught_up_game(game_id: UUID) -> Game:
    """The game. Where no ticker runs, as under `runserver`, this takes its overdue turns."""
    game = get_game(game_id)
    if host_role.is_overdue(game.evening, timezone.now()):
        host_role.pass_if_overdue(game_id=game_id, now=timezone.now())
        game = get_game(game_id)
    until = time.monotonic() + CATCH_UP_SECONDS
    while not ticking.is_set() and is_due(game, timezone.now()) and time.monotonic() < until:
        game = take_due_turn(game=game) or get_game(game_id)
    return game


def current_game(game_id: UUID) -> Game:
    """The same, for the current game of the evening that this one is in."""
    game = caught_up_game(game_id)
    return game if game.is_current else current_game(get_current_game(game_id).pk)


def is_due(game: Game, now: datetime) -> bool:
    return game.due_at is not None and game.due_at <= now


def take_due_turn(
    *, game: Game, now: datetime | None = None, waiting: int = 0, rng: Random = SYSTEM_RANDOM
) -> Game | None:
    """The game after its due turn; None if none is due or someone else got there first."""
    at = now or timezone.now()
    if not (is_due(game, at) and (turn := claim(game=game, now=at))) or put_off(turn=turn):
        return None
    return land(decision=decide(turn=turn, waiting=waiting, rng=rng), now=now, rng=rng)


def claim(*, game: Game, now: datetime) -> Turn | None:
    """The game's scheduled turn, unless another process has it or it has been taken."""
    unclaimed = Game.objects.filter(pk=game.pk, move_count=game.move_count, due_at=game.due_at)
    with transaction.atomic():  # On SQLite, only a transaction has a place in the writers' queue.
        if game.due_at is None or not unclaimed.update(due_at=now + LEASE):
            return None
    return Turn(game, now + LEASE, max(game.due_at, now + MOMENT if _has_people(game) else now))


def put_off(*, turn: Turn) -> bool:
    """Give a claimed turn back if `master` cannot move yet. If it never will, it becomes `hard`."""
    if _bot_to_act(turn.game) != "master" or (compiler.works and compiler.is_done()):
        return False
    if compiler.works:
        with transaction.atomic():
            claimed = Game.objects.filter(pk=turn.game.pk, due_at=turn.lease)
            claimed.update(due_at=turn.lands_at + COMPILER_POLL)
        return True
    with suppress(NotFound), changing(turn.game.pk) as game:
        for seat in game.players:
            if seat.bot == "master":
                set_bot(game, seat, "hard")
    return True


def is_slow(game: Game) -> bool:
    return _bot_to_act(game) in bots.SLOW_BOTS


def decide(*, turn: Turn, waiting: int = 0, rng: Random = SYSTEM_RANDOM) -> Decision:
    """`waiting` is how many other turns are queued: the more there are, the less a bot thinks."""
    game = turn.game
    if bot := _bot_to_act(game):
        return Decision(turn, _bot_move(game, bot, waiting, rng))
    if game.paused or schedule.will_auto_pass(game):
        return Decision(turn, engine.PASS)
    move = engine.PASS if game.state.can_pass else _easy_move(game, rng)
    return Decision(turn, move, timed_out=True)


def land(
    *, decision: Decision, now: datetime | None = None, rng: Random = SYSTEM_RANDOM
) -> Game | None:
    """The game after the move; None if the turn is no longer the one that was decided.

    A refused move is None too. Its claim stands, so nobody tries again until the lease ends.
    """
    try:
        return _apply(decision, now, rng)
    except Refusal as refusal:
        # Only the code: the sentence could name a card in the hand.
        logger.error("A turn's move was refused in game %s: %s", decision.turn.game, refusal.code)
        return None


def _apply(decision: Decision, now: datetime | None, rng: Random) -> Game | None:
    turn, move, automatic = decision
    if turn.game.paused:
        with suppress(NotFound):
            at = now or timezone.now()
            return pauses.run_out(game_id=turn.game.pk, lease=turn.lease, now=at, rng=rng)
        return None
    try:
        return apply_move(game=turn.game, move=move, automatic=automatic, now=now, rng=rng)
    except Refusal as refusal:
        if refusal.code != stale().code:
            raise
    # Perhaps only a setting has changed. With the game locked, no more of those can get in the way.
    with suppress(NotFound), locked(turn.game.pk) as game:
        if _stands(turn, game):
            return apply_move(game=game, move=move, automatic=automatic, now=now, rng=rng)
    return None


def restart_clocks(*, now: datetime) -> None:
    """For when the server has been out of reach, so that nobody loses a turn by it."""
    short = Game.objects.filter(due_at__isnull=False, deadline__lt=now + TIME_TO_RETURN)
    for game_id in list(short.values_list("pk", flat=True)):
        with suppress(NotFound), changing(game_id) as game:
            if game.deadline and not _bot_to_act(game):
                schedule.start_turn(game, now)


def _stands(turn: Turn, game: Game) -> bool:
    if game.turn is None or game.move_count != turn.game.move_count:
        return False
    return bool(_bot_to_act(game)) if _bot_to_act(turn.game) else game.due_at == turn.lease


def _bot_to_act(game: Game) -> str:
    return "" if game.turn is None else game.players[game.turn].bot


def _has_people(game: Game) -> bool:
    return any(seat.holder_id for seat in game.players)


def _bot_move(game: Game, name: str, waiting: int, rng: Random) -> engine.Move:
    seat = game.state.turn
    bot = bots.bot_for(name, game.players[seat].temperature)
    history = () if name in FORGETFUL_BOTS else events_seen_by(game, seat)
    think_ms = max(LEAST_THINK_MS, THINK_MS * pool.turns.size // (pool.turns.size + waiting))
    view, budget = engine.view_of(game.state, seat), bots.Budget(think_ms)
    arguments = (view, history, Random(rng.getrandbits(64)), budget)
    move: engine.Move
    try:
        if name in bots.SLOW_BOTS:
            # It takes as long with nothing to think about, unless nobody is there to notice.
            pad = think_ms * OVERRUN / 1000 + MOMENT.total_seconds() if _has_people(game) else 0
            seconds = THINK_DEADLINE_SECONDS + (LOAD_SECONDS if name == "master" else 0)
            move = pool.turns.run(pool.padded, pad, bot, *arguments, seconds=seconds)
        else:
            move = bot(*arguments)
        engine.check(game.state, move)
    except Exception as error:
        # Only the kind of error: its message could name a card in the bot's hand.
        logger.error("The %s bot failed in game %s: %s", name, game, type(error).__name__)
        return _easy_move(game, rng)
    return move


def _easy_move(game: Game, rng: Random) -> engine.Move:
    return bots.BOTS["easy"](engine.view_of(game.state, game.state.turn), (), rng, bots.Budget())
