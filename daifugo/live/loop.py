import logging
import threading
from collections.abc import Callable

from django.db import connection

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


class Loop:
    """A thread that repeats `step`, sleeping as long as it says or until woken."""

    def __init__(self, name: str, step: Callable[[], float]) -> None:
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._step = step
        self._woken = threading.Event()
        self._starting = threading.Lock()

    def start(self) -> None:
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wake(self) -> None:
        self._woken.set()

    def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                pause = self._step()
            except Exception:
                logger.exception("The %s failed and will try again", self._thread.name)
                connection.close()
                pause = RETRY_SECONDS
            self._woken.wait(pause)
