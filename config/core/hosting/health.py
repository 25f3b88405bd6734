"""Whether the database takes writes, found by making one. Anyone may ask, at any rate."""

import logging
import secrets
import threading
import time

from django.db import Error, transaction
from django.utils import timezone

from config.core.errors import Unavailable
from config.core.hosting import outages
from config.core.hosting.database import cause_of
from config.core.models import Heartbeat

logger = logging.getLogger(__name__)

FRESH_SECONDS = 5.0
# A full disk can still have room for one small row, when it has none for a move.
BALLAST_BYTES = 256 << 10


class Health:
    """One process's verdict, which is kept for a few seconds."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._writing = False
        self._verdict: Unavailable | None = None
        self._fresh_until = 0.0

    def outage(self) -> Unavailable | None:
        try:
            Heartbeat.objects.exists()
        except Error as error:
            return _logged(error)
        with self._lock:
            if time.monotonic() < self._fresh_until:
                return self._verdict
            if self._writing:  # The last write still waits, and so would this one.
                return outages.BUSY
            self._writing, self._fresh_until = True, time.monotonic() + FRESH_SECONDS
        try:
            self._verdict = _beat(BALLAST_BYTES if self._verdict is outages.DISK_FULL else 0)
        finally:
            self._writing = False
        return self._verdict

    def note(self, outage: Unavailable) -> None:
        """A request has failed. Of all causes, only a full disk can hide from a small write."""
        if outage is outages.DISK_FULL:
            self._verdict = outage


def _beat(ballast: int) -> Unavailable | None:
    row = Heartbeat(pk=1, at=timezone.now(), ballast=secrets.token_bytes(ballast))
    try:
        with transaction.atomic():
            Heartbeat.objects.bulk_create(
                [row], update_conflicts=True, unique_fields=["id"], update_fields=["at", "ballast"]
            )
    except Error as error:
        return _logged(error)
    return None


def _logged(error: Error) -> Unavailable:
    logger.error("The database failed a health check: %s", cause_of(error))
    return outages.outage_of(error) or outages.UNEXPLAINED


health = Health()
