"""This process's open streams, by game. They live on the event loop; any thread may deliver."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.conf import settings

from config.core.accounts.access import Access, lapsed
from config.core.errors import TooFast, busy
from config.core.hosting.capacity import capacity
from config.core.input import limits
from config.core.text import phrase
from daifugo.live.updates import Update
from daifugo.models import Game, Reaction

HEARTBEAT_SECONDS = 10
# For a reader that has fallen behind.
REACTIONS_KEPT = 24


class Subscription:
    """The newest state of one game: a slow reader skips versions."""

    def __init__(
        self,
        update: Update,
        kind: Hashable,
        address: str,
        access: Access | None,
        *,
        hears_reactions: bool = False,
        trusted_seconds: float = math.inf,
    ) -> None:
        self.update = update
        self.kind = kind
        self.address = address
        self.access = access
        self.hears_reactions = hears_reactions
        self.trusted_until = time.monotonic() + trusted_seconds
        self.ended = False
        self.reactions: deque[Reaction] = deque(maxlen=REACTIONS_KEPT)
        self._last_reaction = 0
        self.woken = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._taken_at = self._loop.time()
        self._heartbeat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def insider(self, update: Update) -> int | None:
        """The guest's id, if this update shows them more than it shows anyone."""
        access = self.access
        return access.guest_id if access and access.guest_id in update.insiders else None

    def take(self, update: Update) -> None:
        if update.game.version > self.update.game.version:  # Threads may deliver out of order.
            self.update = update
            self._taken_at = self._loop.time()
            self.woken.set()

    def hear(self, reactions: Iterable[Reaction]) -> None:
        """The watcher hands each over again and again, for as long as it is fresh."""
        for reaction in reactions:
            if reaction.pk > self._last_reaction:
                self._last_reaction = reaction.pk
                self.reactions.append(reaction)
                self.woken.set()

    def end(self) -> None:
        """The game was deleted, the access has lapsed, or the server is stopping."""
        self.ended = True
        self._loop.call_soon_threadsafe(self.woken.set)

    def close(self) -> None:
        self._heartbeat.cancel()

    def _beat(self) -> None:
        """An event does as well as a heartbeat."""
        wait = self._taken_at + HEARTBEAT_SECONDS - self._loop.time()
        if wait <= 0:
            wait = HEARTBEAT_SECONDS
            self.woken.set()
        self._heartbeat = self._loop.call_later(wait, self._beat)


class Channel:
    """The streams of one game. `version` is the oldest that any of them has."""

    def __init__(self, version: int) -> None:
        self.version = version
        self.subscriptions: set[Subscription] = set()
        self._loop = asyncio.get_running_loop()

    def deliver(self, game: Game) -> None:
        """Hand the game on, but no hand to a token or a guest that has gone."""
        update, subscriptions = Update(game), self.subscriptions.copy()
        end_lapsed(each for each in subscriptions if each.insider(update))
        self._loop.call_soon_threadsafe(self._publish, update, subscriptions)

    def deliver_reactions(self, reactions: list[Reaction]) -> None:
        self._loop.call_soon_threadsafe(self._publish_reactions, reactions)

    def end(self) -> None:
        for subscription in self.subscriptions.copy():
            subscription.end()

    def _publish(self, update: Update, subscriptions: set[Subscription]) -> None:
        for subscription in subscriptions:
            subscription.take(update)
        versions = (each.update.game.version for each in self.subscriptions)
        self.version = min(versions, default=self.version)

    def _publish_reactions(self, reactions: list[Reaction]) -> None:
        for subscription in self.subscriptions:
            if subscription.hears_reactions:
                subscription.hear(reactions)


channels: dict[UUID, Channel] = {}


def all_subscriptions() -> list[Subscription]:
    return [each for channel in channels.copy().values() for each in channel.subscriptions.copy()]


def is_streaming(game_id: UUID, kind: Hashable, access: Access | None) -> bool:
    channel = channels.get(game_id)
    subscriptions = channel.subscriptions.copy() if channel else ()
    return any(each.access == access and each.kind == kind for each in subscriptions)


def end_lapsed(subscriptions: Iterable[Subscription]) -> None:
    guarded = [(each, each.access) for each in subscriptions if each.access]
    gone = lapsed({access for _, access in guarded})
    for subscription, access in guarded:
        if access in gone:
            subscription.end()


def require_room(address: str) -> None:
    addresses = [each.address for each in all_subscriptions()]
    if settings.RATE_LIMITS and addresses.count(address) >= limits.STREAMS_PER_ADDRESS:
        why = phrase("Too many tables are open on your network: close some and try again.")
        raise TooFast("too_many_streams", why)
    if len(addresses) >= limits.STREAMS:
        raise busy()


@contextmanager
def subscribed(subscription: Subscription) -> Iterator[None]:
    game = subscription.update.game
    channel = channels.setdefault(game.pk, Channel(game.version))
    channel.subscriptions.add(subscription)
    channel.version = min(channel.version, game.version)
    capacity.streams += 1
    try:
        yield
    finally:
        capacity.streams -= 1
        subscription.close()
        channel.subscriptions.discard(subscription)
        if not channel.subscriptions:
            del channels[game.pk]
