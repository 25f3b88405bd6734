"""Sharing a server process between a long request and everyone else's."""

import threading
import time
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from copy import copy

from django.core.signals import request_started
from django.db import transaction
from django.dispatch import receiver

from config.core.errors import Refusal

# Long writes share a core, and on SQLite the one lock, with every game. This is their part.
SHARE = 1 / 3
# With no new request for this long, there is nobody to make way for.
LULL_SECONDS = 5
# Long enough for a waiting writer to take the lock; and short enough that a stall is not repaid.
SHORTEST_REST, LONGEST_REST = 0.001, 0.25

_asked_at = 0.0


@receiver(request_started)
def _note_request(**signal: object) -> None:
    global _asked_at
    _asked_at = time.monotonic()


class GuestQueues:
    """Within a process, each guest does one thing at a time, with a bounded number waiting."""

    def __init__(self, longest: int, refusal: Refusal) -> None:
        self._longest, self._refusal = longest, refusal
        self._queues: dict[int, list[object]] = {}
        self._changed = threading.Condition()

    def __len__(self) -> int:
        """How many guests are at work."""
        return len(self._queues)

    @contextmanager
    def turn_of(self, guest_id: int) -> Iterator[None]:
        ticket = object()
        with self._changed:
            queue = self._queues.setdefault(guest_id, [])
            if len(queue) >= self._longest:
                raise copy(self._refusal)
            queue.append(ticket)
            self._changed.wait_for(lambda: queue[0] is ticket)
        try:
            yield
        finally:
            with self._changed:
                queue.remove(ticket)
                if not queue:
                    del self._queues[guest_id]
                self._changed.notify_all()


class Pace:
    """Writes in short steps, with rests that keep all who are in `queues` to their share."""

    def __init__(self, queues: Sized = ()) -> None:
        self._queues = queues
        self._began = time.monotonic()

    @contextmanager
    def step(self) -> Iterator[None]:
        with transaction.atomic():
            began = time.monotonic()
            yield
        self.rest(since=began)

    def rest(self, *, since: float) -> None:
        now = time.monotonic()
        share = SHARE if _asked_at > max(self._began, now - LULL_SECONDS) else 1
        rest = (now - since) * (max(1, len(self._queues)) / share - 1)
        time.sleep(min(max(rest, SHORTEST_REST), LONGEST_REST))
