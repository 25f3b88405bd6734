"""One watcher a process reads the versions of all watched games, and feeds their streams.

It loads a changed game once for all of them, so a stream never touches the database.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from daifugo.live.loop import Loop
from daifugo.models import Game
from daifugo.signals import game_changed

POLL_SECONDS = 0.5


class Subscription:
    """The newest state of one game: a slow reader skips versions. None means deleted."""

    def __init__(self, game: Game) -> None:
        self.game_id = game.pk
        self.game: Game | None = game
        self._changed = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def deliver(self, game: Game | None) -> None:
        self.game = game
        self._loop.call_soon_threadsafe(self._changed.set)

    async def changed_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()
        changed = self._changed.is_set()
        self._changed.clear()
        return changed


_subscriptions: set[Subscription] = set()


@contextmanager
def watching(game: Game) -> Iterator[Subscription]:
    subscription = Subscription(game)
    _subscriptions.add(subscription)
    watcher.start()
    watcher.wake()
    try:
        yield subscription
    finally:
        _subscriptions.discard(subscription)


def look() -> float:
    watched = [(each, each.game.version) for each in _subscriptions.copy() if each.game]
    games = Game.objects.filter(pk__in={each.game_id for each, _version in watched})
    versions = dict(games.values_list("pk", "version"))
    behind = [each for each, version in watched if versions.get(each.game_id) != version]
    fresh = Game.objects.prefetch_related("seats").in_bulk({each.game_id for each in behind})
    for subscription in behind:
        subscription.deliver(fresh.get(subscription.game_id))
    return POLL_SECONDS


watcher = Loop("watcher", look)


@receiver(game_changed)
def _wake(game_id: UUID, **signal: Any) -> None:
    if any(each.game_id == game_id for each in _subscriptions.copy()):
        watcher.wake()
