"""Whether this process can carry another table, judged by how it carries those that it has."""

import time
from collections import deque
from statistics import fmean

from django.conf import settings

from config.core.errors import Unavailable
from config.core.hosting import metrics
from config.core.input import limits
from config.core.text import phrase

# Full means at least MOVES moves in the last SECONDS, of which over SLOW_SHARE were slow.
MOVES = 200
SECONDS = 10
SLOW_SECONDS, SLOW_SHARE = 0.1, 0.1
# The rest of the streams are kept for those who come back to a running table.
STREAMS = limits.STREAMS * 9 // 10


class Capacity:
    def __init__(self) -> None:
        self.streams = 0
        self._moves: deque[tuple[float, bool]] = deque(maxlen=10 * MOVES)

    def note_move(self, seconds: float) -> None:
        self._moves.append((time.monotonic(), seconds > SLOW_SECONDS))
        metrics.move_seconds.observe(seconds)

    def is_full(self) -> bool:
        since = time.monotonic() - SECONDS
        slow = [was for at, was in self._moves.copy() if at > since]
        return self.streams >= STREAMS or (len(slow) >= MOVES and fmean(slow) > SLOW_SHARE)

    def require_spare(self) -> None:
        if settings.RATE_LIMITS and self.is_full():
            metrics.refused_tables.inc()
            why = phrase(
                "The server is full, so no new table can open just now. "
                "Games under way go on. Try again in a few minutes."
            )
            raise Unavailable("server_full", why)


capacity = Capacity()
metrics.open_streams.set_function(lambda: capacity.streams)
