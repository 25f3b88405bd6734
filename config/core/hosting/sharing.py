"""Sharing a server process between a long request and everyone else's."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from copy import copy

from django.core.signals import request_started
from django.dispatch import receiver

from config.core.errors import Refusal

# The most of the time that long writes may take: games need the same core, and SQLite's one lock.
SHARE = 1 / 3
# With no new request for this long, there is nobody to make way for.
LULL_SECONDS = 5
# The shortest lets a waiting writer take the lock. The longest stops one slow step from being
# followed by a rest twice as long.
SHORTEST_REST, LONGEST_REST = 0.001, 0.25

_asked_at = 0.0


@receiver(request_started)
def _note_request(**signal: object) -> None:
    global _asked_at
    _asked_at = time.monotonic()


class Queues:
    """Within a process, one thing at a time for each guest or club, with a bounded line."""

    def __init__(self, longest: int, refusal: Refusal) -> None:
        self._longest, self._refusal = longest, refusal
        self._queues: dict[Hashable, list[object]] = {}
        self._changed = threading.Condition()

    @contextmanager
    def turn_of(self, key: Hashable) -> Iterator[None]:
        ticket = object()
        with self._changed:
            queue = self._queues.setdefault(key, [])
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
                    del self._queues[key]
                self._changed.notify_all()


class Pace:
    """The rests between short writes, which keep them to their share."""

    def __init__(self) -> None:
        self._began = time.monotonic()

    def rest(self, *, since: float) -> None:
        now = time.monotonic()
        share = SHARE if _asked_at > max(self._began, now - LULL_SECONDS) else 1
        rest = (now - since) * (1 / share - 1)
        time.sleep(min(max(rest, SHORTEST_REST), LONGEST_REST))
