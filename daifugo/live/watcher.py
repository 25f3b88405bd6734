"""One watcher a process reads the versions of all watched games, and feeds their streams.

It loads a changed game once for all of them, so a stream never touches the database. Stamps
leave the version alone, so it looks for those too.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import connection
from django.dispatch import receiver

from daifugo.live import relay
from daifugo.live.channels import (
    Channel,
    Subscription,
    all_subscriptions,
    channels,
    end_lapsed,
    subscribed,
)
from daifugo.live.loop import Loop
from daifugo.models import Game
from daifugo.selectors.games import games_with_seats, versions_of
from daifugo.selectors.reactions import fresh_reactions
from daifugo.services import game_cache
from daifugo.services.signals import game_changed

# Workers on SQLite have no other way to hear of each other's changes.
POLL_SECONDS = {"sqlite": 0.2, "postgresql": 1}
# How long a stream that shows no secret may outlive its access.
SWEEP_SECONDS = 1

_announced: set[UUID] = set()
_poll_at = _sweep_at = 0.0


@contextmanager
def watching(subscription: Subscription) -> Iterator[None]:
    with subscribed(subscription):
        watcher.start()
        _announce(subscription.update.game.pk)  # It may have changed since it was read.
        if watcher.stopped:
            subscription.end()
        yield


def look() -> float:
    """A game that was announced is loaded at once. All are polled only when it is time."""
    global _poll_at
    announced = {_announced.pop() for _ in range(len(_announced))}
    watched = channels.copy()
    relay.tell_watched(watched)  # First, so that what changes after the reads below is announced.
    announced &= watched.keys()
    moved = _refresh({pk: watched[pk] for pk in announced})
    if polling := (now := time.monotonic()) >= _poll_at:
        _poll_at = now + POLL_SECONDS[connection.vendor]
        versions = versions_of(watched)
        _refresh({pk: each for pk, each in watched.items() if versions.get(pk) != each.version})
        _sweep(now)
    if polling or moved != announced:
        for pk, reactions in fresh_reactions(watched).items():
            watched[pk].deliver_reactions(reactions)
    return max(0, _poll_at - time.monotonic())


def _refresh(watched: dict[UUID, Channel]) -> set[UUID]:
    """Gives those that had changed."""
    games, moved = games_with_seats(watched), set()
    for pk, channel in watched.items():
        if not (game := games.get(pk)):
            channel.end()
        elif game.version != channel.version:
            moved.add(pk)
            channel.deliver(game)
            game_cache.remember(pk, game)
    return moved


def _sweep(now: float) -> None:
    global _sweep_at
    if now >= _sweep_at:
        end_lapsed(all_subscriptions())
        _sweep_at = now + SWEEP_SECONDS


def stop() -> None:
    watcher.stop()
    for channel in channels.copy().values():
        channel.end()


watcher = Loop("watcher", look)


@receiver(game_changed)
def _pass_on(game_id: UUID, game: Game | None = None, **signal: Any) -> None:
    channel = channels.get(game_id)
    if channel and game:
        channel.deliver(game)
    elif channel:
        _announce(game_id)


def _announce(game_id: UUID) -> None:
    _announced.add(game_id)
    watcher.wake()
