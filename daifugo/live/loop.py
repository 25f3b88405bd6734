import logging
import threading
import time
from collections.abc import Callable

from django.db import connection

from config.core.hosting.database import cause_of
from config.core.hosting.outages import is_outage

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
REMINDER_SECONDS = 60


class Loop:
    """A thread that repeats `step`, sleeping as long as it says or until woken."""

    def __init__(self, name: str, step: Callable[[], float]) -> None:
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._step = step
        self._woken = threading.Event()
        self._stopping = threading.Event()
        self._starting = threading.Lock()
        self._quiet_until = 0.0

    def start(self) -> None:
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()

    @property
    def stopped(self) -> bool:
        return self._stopping.is_set()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()

    def _run(self) -> None:
        while not self.stopped:
            try:
                self._woken.wait(self._step())
            except Exception as error:
                self._report(error)
                connection.close()
                self._stopping.wait(RETRY_SECONDS)  # No wake cuts this short.
            self._woken.clear()
        connection.close()

    def _report(self, error: Exception) -> None:
        name = self._thread.name
        if not is_outage(error):
            logger.error("The %s failed and will try again", name, exc_info=error)
        elif time.monotonic() >= self._quiet_until:
            logger.error("The %s is waiting for the database: %s", name, cause_of(error))
            self._quiet_until = time.monotonic() + REMINDER_SECONDS
