"""Who has a table open. Streams and polls say so every few seconds, and a move never does."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from config.core.hosting.outages import OUTAGES
from daifugo.models import Game, Presence
from daifugo.selectors.claims import places_of

RENEWAL = timedelta(seconds=5)
# Long enough to last from one renewal to the next, and from a stream to a hidden tab's first poll.
STREAM_LEASE = timedelta(seconds=12)
# Browsers wake a tab that has long been hidden only once a minute.
HIDDEN_LEASE = timedelta(seconds=80)
# So a lease is written anew only when it has less than this left.
_LEAST_LEFT = {False: STREAM_LEASE - RENEWAL, True: timedelta(seconds=65)}


def is_present(game: Game, guest_id: int | None) -> bool:
    rows = Presence.objects.filter(evening=game.evening_id, guest=guest_id)
    return rows.filter(until__gt=timezone.now()).exists()


def attend(*, game: Game, guest_id: int | None, hidden: bool = False) -> None:
    """The guest has opened a stream, or polled. Spectators leave no trace."""
    if game.is_over or not guest_id or not places_of(game, guest_id):
        return
    row = Presence.objects.filter(evening=game.evening_id, guest=guest_id, hidden=hidden)
    if not row.filter(until__gt=timezone.now() + _LEAST_LEFT[hidden]).exists():
        with suppress(*OUTAGES):  # A table can be read while the database takes no writes.
            renew([(game.evening_id, guest_id)], hidden=hidden)


def renew(present: Collection[tuple[UUID, int]], *, hidden: bool = False) -> None:
    """For these evenings and guests, in one write. Its rows are in order, so none deadlocks."""
    until = timezone.now() + (HIDDEN_LEASE if hidden else STREAM_LEASE)
    rows = [
        Presence(evening_id=evening, guest_id=guest, hidden=hidden, until=until)
        for evening, guest in sorted(present)
    ]
    with transaction.atomic():
        Presence.objects.bulk_create(
            rows,
            update_conflicts=True,
            unique_fields=["evening", "guest", "hidden"],
            update_fields=["until"],
        )
